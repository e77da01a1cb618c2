#define _GNU_SOURCE
#include "CPlatform.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGABRT, SIGFPE};
static struct termios original;
static int redraw[2] = {-1, -1};
static volatile sig_atomic_t has_kitty_pictures;

static void say(int descriptor, const char *text, size_t length) { (void)!write(descriptor, text, length); }

static void take_terminal(void) {
    // Alternate screen, no cursor, no wrapping, mouse presses and drags in SGR form, bracketed paste.
    static const char modes[] = "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1002h\033[?1006h\033[?2004h";
    struct termios raw = original;
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    say(STDOUT_FILENO, modes, sizeof modes - 1);
}

static void give_terminal_back(void) {
    static const char modes[] = "\033[0m\033[?2004l\033[?1006l\033[?1002l\033[?1000l\033[?7h\033[?25h\033[?1049l";
    static const char no_pictures[] = "\033_Ga=d,d=A,q=2\033\\";
    if (has_kitty_pictures) say(STDOUT_FILENO, no_pictures, sizeof no_pictures - 1);
    say(STDOUT_FILENO, modes, sizeof modes - 1);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &original);
}

static void handle(int number, void (*handler)(int), int flags) {
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = flags}, NULL);
}

static void on_resize(int number) {
    int saved = errno;
    say(redraw[1], "", 1);
    errno = saved;
}

static void on_fatal(int number) {
    give_terminal_back();
    raise(number);
}

static void on_suspend(int number) {
    int saved = errno;
    give_terminal_back();
    handle(SIGTSTP, SIG_DFL, 0);
    raise(SIGTSTP);
    handle(SIGTSTP, on_suspend, SA_NODEFER);
    take_terminal();
    errno = saved;
    on_resize(number);
}

int cplatform_enter_full_screen(void) {
    // A handler needs a stack of its own to run after a stack overflow.
    static char spare_stack[65536];
    if (tcgetattr(STDIN_FILENO, &original) != 0 || pipe2(redraw, O_CLOEXEC | O_NONBLOCK) != 0) return -1;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t index = 0; index < sizeof fatal_signals / sizeof *fatal_signals; index++) {
        handle(fatal_signals[index], on_fatal, SA_RESETHAND | SA_ONSTACK);
    }
    handle(SIGWINCH, on_resize, 0);
    handle(SIGTSTP, on_suspend, SA_NODEFER);
    take_terminal();
    return redraw[0];
}

void cplatform_remove_kitty_pictures_on_leaving(void) { has_kitty_pictures = 1; }

void cplatform_leave_full_screen(void) {
    for (size_t index = 0; index < sizeof fatal_signals / sizeof *fatal_signals; index++) {
        handle(fatal_signals[index], SIG_DFL, 0);
    }
    handle(SIGWINCH, SIG_DFL, 0);
    handle(SIGTSTP, SIG_DFL, 0);
    give_terminal_back();
    close(redraw[0]);
    close(redraw[1]);
}
