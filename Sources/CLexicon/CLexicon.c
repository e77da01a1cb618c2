#include "CLexicon.h"
#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char concepts[] = {
#embed "lexicon/asking.txt" suffix(, '\n',)
#embed "lexicon/goods/care.txt" suffix(, '\n',)
#embed "lexicon/goods/culture.txt" suffix(, '\n',)
#embed "lexicon/goods/food.txt" suffix(, '\n',)
#embed "lexicon/goods/home.txt" suffix(, '\n',)
#embed "lexicon/goods/leisure.txt" suffix(, '\n',)
#embed "lexicon/goods/services.txt" suffix(, '\n',)
#embed "lexicon/goods/wear.txt" suffix(, '\n',)
#embed "lexicon/qualities.txt" suffix(, '\n',)
#embed "lexicon/shops.txt" suffix(, '\n',)
#embed "lexicon/sights.txt" suffix(, '\n',)
};
static const unsigned char words[] = {
#embed "lexicon/words-en.txt" suffix(, '\n',)
#embed "lexicon/words-es.txt" suffix(, '\n',)
};
static const unsigned char departments[] = {
#embed "lexicon/departments.txt"
};
static const unsigned char chains[] = {
#embed "lexicon/chains.txt"
};

clexicon_text clexicon_departments(void) { return (clexicon_text){departments, sizeof departments}; }
clexicon_text clexicon_chains(void) { return (clexicon_text){chains, sizeof chains}; }
clexicon_text clexicon_concepts(void) { return (clexicon_text){concepts, sizeof concepts}; }
clexicon_text clexicon_words(void) { return (clexicon_text){words, sizeof words}; }
