#include "CImaging.h"
#include <png.h>
#include <stdio.h>
#include <jpeglib.h>
#include <jerror.h>
#include <setjmp.h>
#include <stdlib.h>

typedef struct {
    struct jpeg_error_mgr base;
    jmp_buf escape;
} errors;

static void fail(j_common_ptr codec) { longjmp(((errors *)codec->err)->escape, 1); }

// libjpeg only warns of a file that ends early, and paints the rest grey.
static void warn(j_common_ptr codec, int level) {
    if (level < 0 && (codec->err->msg_code == JWRN_JPEG_EOF || codec->err->msg_code == JWRN_HIT_MARKER)) fail(codec);
}

// A progressive file may hold any number of scans, each a pass over the whole picture.
static void limit_scans(j_common_ptr codec) {
    if (((j_decompress_ptr)codec)->input_scan_number > 100) fail(codec);
}

static struct jpeg_error_mgr *catching(errors *handler) {
    jpeg_std_error(&handler->base);
    handler->base.error_exit = fail;
    handler->base.emit_message = warn;
    return &handler->base;
}

// Adobe's files, which are nearly all that there are, store each ink inverted.
static void cmyk_to_rgb(unsigned char *pixels, size_t count, int is_inverted) {
    for (size_t index = 0; index < count; index++) {
        const unsigned char *inks = pixels + 4 * index;
        int white = is_inverted ? inks[3] : 255 - inks[3];
        for (int channel = 0; channel < 3; channel++) {
            int light = is_inverted ? inks[channel] : 255 - inks[channel];
            pixels[3 * index + channel] = light * white / 255;
        }
    }
}

cimaging_bitmap cimaging_read_jpeg(const unsigned char *bytes, size_t length, int wanted_side) {
    errors handler;
    struct jpeg_decompress_struct codec = {.err = catching(&handler)};
    struct jpeg_progress_mgr progress = {.progress_monitor = limit_scans};
    unsigned char *volatile pixels = NULL;
    if (setjmp(handler.escape)) {
        free(pixels);
        jpeg_destroy_decompress(&codec);
        return (cimaging_bitmap){0};
    }
    jpeg_create_decompress(&codec);
    codec.progress = &progress;
    // A progressive file is held whole while it is decoded, however small the result.
    codec.mem->max_memory_to_use = 400000000;
    jpeg_mem_src(&codec, bytes, length);
    jpeg_read_header(&codec, TRUE);
    cimaging_bitmap bitmap = {codec.image_width, codec.image_height};
    if (wanted_side > 0) {
        int side = bitmap.width > bitmap.height ? bitmap.width : bitmap.height;
        while (codec.scale_denom < 8 && side / (int)(codec.scale_denom * 2) >= wanted_side) codec.scale_denom *= 2;
        int has_inks = codec.jpeg_color_space == JCS_CMYK || codec.jpeg_color_space == JCS_YCCK;
        codec.out_color_space = has_inks ? JCS_CMYK : JCS_RGB;
        jpeg_start_decompress(&codec);
        size_t stride = (size_t)codec.output_width * codec.output_components;
        if (!(pixels = malloc(stride * codec.output_height))) fail((j_common_ptr)&codec);
        while (codec.output_scanline < codec.output_height) {
            JSAMPROW row = pixels + stride * codec.output_scanline;
            jpeg_read_scanlines(&codec, &row, 1);
        }
        if (has_inks) cmyk_to_rgb(pixels, (size_t)codec.output_width * codec.output_height, codec.saw_Adobe_marker);
        bitmap = (cimaging_bitmap){codec.output_width, codec.output_height, pixels};
    }
    jpeg_destroy_decompress(&codec);
    return bitmap;
}

cimaging_bitmap cimaging_read_png(const unsigned char *bytes, size_t length, int wanted_side) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes, length)) return (cimaging_bitmap){0};
    cimaging_bitmap bitmap = {image.width, image.height};
    image.format = PNG_FORMAT_RGB;
    // Otherwise libpng takes 16-bit samples for linear light, and brightens them.
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    png_color white = {255, 255, 255};
    if (wanted_side > 0 && (bitmap.pixels = malloc((size_t)image.width * image.height * 3))
        && !png_image_finish_read(&image, &white, bitmap.pixels, 0, NULL)) {
        free(bitmap.pixels);
        bitmap.pixels = NULL;
    }
    png_image_free(&image);
    return bitmap;
}

unsigned char *cimaging_write_jpeg(
    const unsigned char *pixels, int width, int height, int quality, unsigned long *length) {
    errors handler;
    struct jpeg_compress_struct codec = {.err = catching(&handler)};
    unsigned char *file = NULL;
    if (setjmp(handler.escape)) {
        jpeg_destroy_compress(&codec);
        return NULL;
    }
    jpeg_create_compress(&codec);
    jpeg_mem_dest(&codec, &file, length);
    codec.image_width = width;
    codec.image_height = height;
    codec.input_components = 3;
    codec.in_color_space = JCS_RGB;
    jpeg_set_defaults(&codec);
    jpeg_set_quality(&codec, quality, TRUE);
    jpeg_start_compress(&codec, TRUE);
    while (codec.next_scanline < codec.image_height) {
        JSAMPROW row = (JSAMPROW)pixels + (size_t)width * 3 * codec.next_scanline;
        jpeg_write_scanlines(&codec, &row, 1);
    }
    jpeg_finish_compress(&codec);
    jpeg_destroy_compress(&codec);
    return file;
}
