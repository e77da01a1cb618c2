#include "Resources.h"
#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char lexicon_asking[] = {
#embed "lexicon/asking.txt"
};
static const unsigned char lexicon_chains[] = {
#embed "lexicon/chains.txt"
};
static const unsigned char lexicon_departments[] = {
#embed "lexicon/departments.txt"
};
static const unsigned char lexicon_goods_care[] = {
#embed "lexicon/goods/care.txt"
};
static const unsigned char lexicon_goods_culture[] = {
#embed "lexicon/goods/culture.txt"
};
static const unsigned char lexicon_goods_food[] = {
#embed "lexicon/goods/food.txt"
};
static const unsigned char lexicon_goods_home[] = {
#embed "lexicon/goods/home.txt"
};
static const unsigned char lexicon_goods_leisure[] = {
#embed "lexicon/goods/leisure.txt"
};
static const unsigned char lexicon_goods_services[] = {
#embed "lexicon/goods/services.txt"
};
static const unsigned char lexicon_goods_wear[] = {
#embed "lexicon/goods/wear.txt"
};
static const unsigned char lexicon_qualities[] = {
#embed "lexicon/qualities.txt"
};
static const unsigned char lexicon_shops[] = {
#embed "lexicon/shops.txt"
};
static const unsigned char lexicon_sights[] = {
#embed "lexicon/sights.txt"
};
static const unsigned char lexicon_words_en[] = {
#embed "lexicon/words-en.txt"
};
static const unsigned char lexicon_words_es[] = {
#embed "lexicon/words-es.txt"
};
static const unsigned char tables_categories[] = {
#embed "tables/categories.txt"
};
static const unsigned char tables_gated_parks[] = {
#embed "tables/gated-parks.txt"
};
static const unsigned char tables_highlights[] = {
#embed "tables/highlights.txt"
};
static const unsigned char tables_holidays[] = {
#embed "tables/holidays.txt"
};
static const unsigned char tables_hubs[] = {
#embed "tables/hubs.txt"
};
static const unsigned char tables_map_kinds[] = {
#embed "tables/map-kinds.txt"
};
static const unsigned char tables_towns[] = {
#embed "tables/towns.txt"
};
static const unsigned char tables_metro[] = {
#embed "tables/metro.txt"
};
static const unsigned char sample_activities[] = {
#embed "../../fixtures/activities.json"
};
static const unsigned char sample_events[] = {
#embed "../../fixtures/events.json"
};
static const unsigned char sample_everyday[] = {
#embed "../../fixtures/everyday.json"
};
static const unsigned char sample_hotels[] = {
#embed "../../fixtures/hotels.json"
};
static const unsigned char sample_map[] = {
#embed "../../fixtures/map.geojson"
};
static const unsigned char sample_nightlife[] = {
#embed "../../fixtures/nightlife.json"
};
static const unsigned char sample_pictures_accessories[] = {
#embed "../../fixtures/pictures/accessories.png"
};
static const unsigned char sample_pictures_art_antiques[] = {
#embed "../../fixtures/pictures/art-antiques.png"
};
static const unsigned char sample_pictures_beauty[] = {
#embed "../../fixtures/pictures/beauty.png"
};
static const unsigned char sample_pictures_books[] = {
#embed "../../fixtures/pictures/books.png"
};
static const unsigned char sample_pictures_city_events[] = {
#embed "../../fixtures/pictures/city-events.png"
};
static const unsigned char sample_pictures_department_stores[] = {
#embed "../../fixtures/pictures/department-stores.png"
};
static const unsigned char sample_pictures_fashion[] = {
#embed "../../fixtures/pictures/fashion.png"
};
static const unsigned char sample_pictures_gifts[] = {
#embed "../../fixtures/pictures/gifts.png"
};
static const unsigned char sample_pictures_gourmet[] = {
#embed "../../fixtures/pictures/gourmet.png"
};
static const unsigned char sample_pictures_jewellery[] = {
#embed "../../fixtures/pictures/jewellery.png"
};
static const unsigned char sample_pictures_left_luggage[] = {
#embed "../../fixtures/pictures/left-luggage.png"
};
static const unsigned char sample_pictures_markets[] = {
#embed "../../fixtures/pictures/markets.png"
};
static const unsigned char sample_pictures_museums[] = {
#embed "../../fixtures/pictures/museums.png"
};
static const unsigned char sample_pictures_music[] = {
#embed "../../fixtures/pictures/music.png"
};
static const unsigned char sample_pictures_parks[] = {
#embed "../../fixtures/pictures/parks.png"
};
static const unsigned char sample_pictures_pastry[] = {
#embed "../../fixtures/pictures/pastry.png"
};
static const unsigned char sample_pictures_shoes[] = {
#embed "../../fixtures/pictures/shoes.png"
};
static const unsigned char sample_pictures_sights[] = {
#embed "../../fixtures/pictures/sights.png"
};
static const unsigned char sample_pictures_theatres[] = {
#embed "../../fixtures/pictures/theatres.png"
};
static const unsigned char sample_pictures_tourist_information[] = {
#embed "../../fixtures/pictures/tourist-information.png"
};
static const unsigned char sample_pictures_toys[] = {
#embed "../../fixtures/pictures/toys.png"
};
static const unsigned char sample_pictures_traditional[] = {
#embed "../../fixtures/pictures/traditional.png"
};
static const unsigned char sample_pictures_transport[] = {
#embed "../../fixtures/pictures/transport.png"
};
static const unsigned char sample_restaurants[] = {
#embed "../../fixtures/restaurants.json"
};
static const unsigned char sample_services[] = {
#embed "../../fixtures/services.json"
};
static const unsigned char sample_shops[] = {
#embed "../../fixtures/shops.json"
};

#define FILE(name, bytes) {name, bytes, sizeof bytes}

static const resource_file files[] = {
    FILE("lexicon/asking.txt", lexicon_asking),
    FILE("lexicon/chains.txt", lexicon_chains),
    FILE("lexicon/departments.txt", lexicon_departments),
    FILE("lexicon/goods/care.txt", lexicon_goods_care),
    FILE("lexicon/goods/culture.txt", lexicon_goods_culture),
    FILE("lexicon/goods/food.txt", lexicon_goods_food),
    FILE("lexicon/goods/home.txt", lexicon_goods_home),
    FILE("lexicon/goods/leisure.txt", lexicon_goods_leisure),
    FILE("lexicon/goods/services.txt", lexicon_goods_services),
    FILE("lexicon/goods/wear.txt", lexicon_goods_wear),
    FILE("lexicon/qualities.txt", lexicon_qualities),
    FILE("lexicon/shops.txt", lexicon_shops),
    FILE("lexicon/sights.txt", lexicon_sights),
    FILE("lexicon/words-en.txt", lexicon_words_en),
    FILE("lexicon/words-es.txt", lexicon_words_es),
    FILE("tables/categories.txt", tables_categories),
    FILE("tables/gated-parks.txt", tables_gated_parks),
    FILE("tables/highlights.txt", tables_highlights),
    FILE("tables/holidays.txt", tables_holidays),
    FILE("tables/hubs.txt", tables_hubs),
    FILE("tables/map-kinds.txt", tables_map_kinds),
    FILE("tables/metro.txt", tables_metro),
    FILE("tables/towns.txt", tables_towns),
    FILE("sample/activities.json", sample_activities),
    FILE("sample/events.json", sample_events),
    FILE("sample/everyday.json", sample_everyday),
    FILE("sample/hotels.json", sample_hotels),
    FILE("sample/map.geojson", sample_map),
    FILE("sample/nightlife.json", sample_nightlife),
    FILE("sample/pictures/accessories.png", sample_pictures_accessories),
    FILE("sample/pictures/art-antiques.png", sample_pictures_art_antiques),
    FILE("sample/pictures/beauty.png", sample_pictures_beauty),
    FILE("sample/pictures/books.png", sample_pictures_books),
    FILE("sample/pictures/city-events.png", sample_pictures_city_events),
    FILE("sample/pictures/department-stores.png", sample_pictures_department_stores),
    FILE("sample/pictures/fashion.png", sample_pictures_fashion),
    FILE("sample/pictures/gifts.png", sample_pictures_gifts),
    FILE("sample/pictures/gourmet.png", sample_pictures_gourmet),
    FILE("sample/pictures/jewellery.png", sample_pictures_jewellery),
    FILE("sample/pictures/left-luggage.png", sample_pictures_left_luggage),
    FILE("sample/pictures/markets.png", sample_pictures_markets),
    FILE("sample/pictures/museums.png", sample_pictures_museums),
    FILE("sample/pictures/music.png", sample_pictures_music),
    FILE("sample/pictures/parks.png", sample_pictures_parks),
    FILE("sample/pictures/pastry.png", sample_pictures_pastry),
    FILE("sample/pictures/shoes.png", sample_pictures_shoes),
    FILE("sample/pictures/sights.png", sample_pictures_sights),
    FILE("sample/pictures/theatres.png", sample_pictures_theatres),
    FILE("sample/pictures/tourist-information.png", sample_pictures_tourist_information),
    FILE("sample/pictures/toys.png", sample_pictures_toys),
    FILE("sample/pictures/traditional.png", sample_pictures_traditional),
    FILE("sample/pictures/transport.png", sample_pictures_transport),
    FILE("sample/restaurants.json", sample_restaurants),
    FILE("sample/services.json", sample_services),
    FILE("sample/shops.json", sample_shops),
};

const resource_file *resource_files(void) { return files; }
size_t resource_count(void) { return sizeof files / sizeof *files; }
