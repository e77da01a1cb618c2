#include "CSixel.h"

#include <dlfcn.h>
#include <stddef.h>

enum { RGB888 = 3, BYTES_PER_PIXEL = 3, AUTOMATIC = 0, QUALITY_HIGH = 1 };

static int (*sixel_output_new)(void **output, csixel_writer write, void *context, void *allocator);
static int (*sixel_dither_new)(void **dither, int colors, void *allocator);
static int (*sixel_dither_initialize)(
    void *dither, unsigned char *pixels, int width, int height, int format, int largest, int representative, int quality);
static int (*sixel_encode)(unsigned char *pixels, int width, int height, int depth, void *dither, void *output);
static void (*sixel_dither_unref)(void *dither);
static void (*sixel_output_unref)(void *output);

bool csixel_load(void) {
    void *library = dlopen("libsixel.so.1", RTLD_LAZY);
#define BIND(name) (name = dlsym(library, #name))
    return library && BIND(sixel_output_new) && BIND(sixel_dither_new) && BIND(sixel_dither_initialize)
        && BIND(sixel_encode) && BIND(sixel_dither_unref) && BIND(sixel_output_unref);
}

bool csixel_encode(unsigned char *pixels, int width, int height, int colors, csixel_writer write, void *context) {
    void *output = NULL;
    void *dither = NULL;
    bool is_done = sixel_output_new(&output, write, context, NULL) == 0 && sixel_dither_new(&dither, colors, NULL) == 0
        && sixel_dither_initialize(dither, pixels, width, height, RGB888, AUTOMATIC, AUTOMATIC, QUALITY_HIGH) == 0
        && sixel_encode(pixels, width, height, BYTES_PER_PIXEL, dither, output) == 0;
    if (dither) sixel_dither_unref(dither);
    if (output) sixel_output_unref(output);
    return is_done;
}
