#include "CQRCode.h"

#include <dlfcn.h>
#include <stdlib.h>

typedef struct {
    int version, width;
    unsigned char *data;
} QRcode;

enum { ANY_VERSION = 0, LOW_CORRECTION = 0 };

unsigned char *cqrcode_encode(const char *text, int *side) {
    void *library = dlopen("libqrencode.so.4", RTLD_LAZY);
    QRcode *(*encode)(const char *, int, int) = library ? dlsym(library, "QRcode_encodeString8bit") : NULL;
    void (*release)(QRcode *) = library ? dlsym(library, "QRcode_free") : NULL;
    QRcode *code = encode && release ? encode(text, ANY_VERSION, LOW_CORRECTION) : NULL;
    if (!code) return NULL;

    size_t count = (size_t)code->width * (size_t)code->width;
    unsigned char *modules = malloc(count);
    for (size_t index = 0; modules && index < count; index++) modules[index] = code->data[index] & 1;
    *side = code->width;
    release(code);
    return modules;
}
