// What Swift's Glibc module hides, and signal handlers, which may run no Swift code.
#pragma once
#include <stdbool.h>

/// `wcwidth` under C.UTF-8, whatever the process's locale.
int cplatform_cell_width(unsigned int scalar);

/// Makes SIGINT and SIGTERM raise a flag. A second one ends the process as usual.
void cplatform_catch_interrupts(void);
void cplatform_release_interrupts(void);
bool cplatform_interrupted(void);

/// Puts the terminal in raw mode on its alternate screen, with the mouse and bracketed paste on, and sees to it that
/// any fatal signal or suspension puts it back. Returns a descriptor that becomes readable when the screen must be
/// drawn afresh, or -1.
int cplatform_enter_full_screen(void);
void cplatform_remove_kitty_pictures_on_leaving(void);
void cplatform_leave_full_screen(void);
