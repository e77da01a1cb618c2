#include "CLexicon.h"
#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char concepts[] = {
#embed "lexicon/asking.txt" suffix(, '\n',)
#embed "lexicon/food.txt" suffix(, '\n',)
#embed "lexicon/goods.txt" suffix(, '\n',)
#embed "lexicon/qualities.txt" suffix(, '\n',)
#embed "lexicon/shops.txt" suffix(, '\n',)
#embed "lexicon/sights.txt" suffix(, '\n',)
#embed "lexicon/wear.txt" suffix(, '\n',)
};
static const unsigned char words[] = {
#embed "lexicon/words-en.txt" suffix(, '\n',)
#embed "lexicon/words-es.txt" suffix(, '\n',)
};

clexicon_text clexicon_concepts(void) { return (clexicon_text){concepts, sizeof concepts}; }
clexicon_text clexicon_words(void) { return (clexicon_text){words, sizeof words}; }
