#define _GNU_SOURCE
#include "CPlatform.h"
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <wchar.h>

static locale_t utf8;

static void load_utf8(void) { utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0); }

int cplatform_cell_width(unsigned int scalar) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_utf8);
    locale_t previous = uselocale(utf8);
    int width = wcwidth((wchar_t)scalar);
    uselocale(previous);
    return width;
}

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number) { interrupted = 1; }

void cplatform_catch_interrupts(void) {
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESETHAND};
    interrupted = 0;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

void cplatform_release_interrupts(void) {
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
}

bool cplatform_interrupted(void) { return interrupted; }
