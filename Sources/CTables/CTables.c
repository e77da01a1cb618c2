#include "CTables.h"
#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char categories[] = {
#embed "tables/categories.txt"
};
static const unsigned char highlights[] = {
#embed "tables/highlights.txt"
};
static const unsigned char holidays[] = {
#embed "tables/holidays.txt"
};
static const unsigned char map_kinds[] = {
#embed "tables/map-kinds.txt"
};
static const unsigned char metro[] = {
#embed "tables/metro.txt"
};

ctables_text ctables_categories(void) { return (ctables_text){categories, sizeof categories}; }
ctables_text ctables_highlights(void) { return (ctables_text){highlights, sizeof highlights}; }
ctables_text ctables_holidays(void) { return (ctables_text){holidays, sizeof holidays}; }
ctables_text ctables_map_kinds(void) { return (ctables_text){map_kinds, sizeof map_kinds}; }
ctables_text ctables_metro(void) { return (ctables_text){metro, sizeof metro}; }
