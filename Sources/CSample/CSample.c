#include "CSample.h"
#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char activities[] = {
#embed "../../fixtures/activities.json"
};
static const unsigned char events[] = {
#embed "../../fixtures/events.json"
};
static const unsigned char everyday[] = {
#embed "../../fixtures/everyday.json"
};
static const unsigned char hotels[] = {
#embed "../../fixtures/hotels.json"
};
static const unsigned char map[] = {
#embed "../../fixtures/map.geojson"
};
static const unsigned char nightlife[] = {
#embed "../../fixtures/nightlife.json"
};
static const unsigned char picture_accessories[] = {
#embed "../../fixtures/pictures/accessories.png"
};
static const unsigned char picture_art_antiques[] = {
#embed "../../fixtures/pictures/art-antiques.png"
};
static const unsigned char picture_beauty[] = {
#embed "../../fixtures/pictures/beauty.png"
};
static const unsigned char picture_books[] = {
#embed "../../fixtures/pictures/books.png"
};
static const unsigned char picture_city_events[] = {
#embed "../../fixtures/pictures/city-events.png"
};
static const unsigned char picture_department_stores[] = {
#embed "../../fixtures/pictures/department-stores.png"
};
static const unsigned char picture_fashion[] = {
#embed "../../fixtures/pictures/fashion.png"
};
static const unsigned char picture_gifts[] = {
#embed "../../fixtures/pictures/gifts.png"
};
static const unsigned char picture_gourmet[] = {
#embed "../../fixtures/pictures/gourmet.png"
};
static const unsigned char picture_jewellery[] = {
#embed "../../fixtures/pictures/jewellery.png"
};
static const unsigned char picture_left_luggage[] = {
#embed "../../fixtures/pictures/left-luggage.png"
};
static const unsigned char picture_markets[] = {
#embed "../../fixtures/pictures/markets.png"
};
static const unsigned char picture_museums[] = {
#embed "../../fixtures/pictures/museums.png"
};
static const unsigned char picture_music[] = {
#embed "../../fixtures/pictures/music.png"
};
static const unsigned char picture_parks[] = {
#embed "../../fixtures/pictures/parks.png"
};
static const unsigned char picture_pastry[] = {
#embed "../../fixtures/pictures/pastry.png"
};
static const unsigned char picture_shoes[] = {
#embed "../../fixtures/pictures/shoes.png"
};
static const unsigned char picture_sights[] = {
#embed "../../fixtures/pictures/sights.png"
};
static const unsigned char picture_theatres[] = {
#embed "../../fixtures/pictures/theatres.png"
};
static const unsigned char picture_tourist_information[] = {
#embed "../../fixtures/pictures/tourist-information.png"
};
static const unsigned char picture_toys[] = {
#embed "../../fixtures/pictures/toys.png"
};
static const unsigned char picture_traditional[] = {
#embed "../../fixtures/pictures/traditional.png"
};
static const unsigned char picture_transport[] = {
#embed "../../fixtures/pictures/transport.png"
};
static const unsigned char restaurants[] = {
#embed "../../fixtures/restaurants.json"
};
static const unsigned char services[] = {
#embed "../../fixtures/services.json"
};
static const unsigned char shops[] = {
#embed "../../fixtures/shops.json"
};

static const csample_file files[] = {
    {"activities.json", activities, sizeof activities},
    {"events.json", events, sizeof events},
    {"everyday.json", everyday, sizeof everyday},
    {"hotels.json", hotels, sizeof hotels},
    {"map.geojson", map, sizeof map},
    {"nightlife.json", nightlife, sizeof nightlife},
    {"pictures/accessories.png", picture_accessories, sizeof picture_accessories},
    {"pictures/art-antiques.png", picture_art_antiques, sizeof picture_art_antiques},
    {"pictures/beauty.png", picture_beauty, sizeof picture_beauty},
    {"pictures/books.png", picture_books, sizeof picture_books},
    {"pictures/city-events.png", picture_city_events, sizeof picture_city_events},
    {"pictures/department-stores.png", picture_department_stores, sizeof picture_department_stores},
    {"pictures/fashion.png", picture_fashion, sizeof picture_fashion},
    {"pictures/gifts.png", picture_gifts, sizeof picture_gifts},
    {"pictures/gourmet.png", picture_gourmet, sizeof picture_gourmet},
    {"pictures/jewellery.png", picture_jewellery, sizeof picture_jewellery},
    {"pictures/left-luggage.png", picture_left_luggage, sizeof picture_left_luggage},
    {"pictures/markets.png", picture_markets, sizeof picture_markets},
    {"pictures/museums.png", picture_museums, sizeof picture_museums},
    {"pictures/music.png", picture_music, sizeof picture_music},
    {"pictures/parks.png", picture_parks, sizeof picture_parks},
    {"pictures/pastry.png", picture_pastry, sizeof picture_pastry},
    {"pictures/shoes.png", picture_shoes, sizeof picture_shoes},
    {"pictures/sights.png", picture_sights, sizeof picture_sights},
    {"pictures/theatres.png", picture_theatres, sizeof picture_theatres},
    {"pictures/tourist-information.png", picture_tourist_information, sizeof picture_tourist_information},
    {"pictures/toys.png", picture_toys, sizeof picture_toys},
    {"pictures/traditional.png", picture_traditional, sizeof picture_traditional},
    {"pictures/transport.png", picture_transport, sizeof picture_transport},
    {"restaurants.json", restaurants, sizeof restaurants},
    {"services.json", services, sizeof services},
    {"shops.json", shops, sizeof shops},
};

const csample_file *csample_files(void) { return files; }
size_t csample_count(void) { return sizeof files / sizeof *files; }
