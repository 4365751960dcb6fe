/* Presses Left and Right in turn, and prints how many milliseconds each took to change a strip of the screen.
 * Arguments: the strip's x, y, width and height, and the number of presses. */

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_MS = 500 };

static Display *screen;
static int strip[4];

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return 1e3 * now.tv_sec + 1e-6 * now.tv_nsec;
}

static XImage *look(void) {
  return XGetImage(screen, DefaultRootWindow(screen), strip[0], strip[1], strip[2], strip[3], AllPlanes, ZPixmap);
}

static int differs(const XImage *before) {
  XImage *now = look();
  int difference = memcmp(now->data, before->data, (size_t)now->bytes_per_line * now->height);
  XDestroyImage(now);
  return difference != 0;
}

int main(int count, char **words) {
  if (count != 6 || !(screen = XOpenDisplay(NULL))) return 2;
  for (int index = 0; index < 4; index++) strip[index] = atoi(words[index + 1]);

  for (int press = 0; press < atoi(words[5]); press++) {
    KeyCode key = XKeysymToKeycode(screen, press % 2 ? XK_Right : XK_Left);
    XImage *before = look();
    double start = milliseconds();
    XTestFakeKeyEvent(screen, key, True, CurrentTime);
    while (!differs(before) && milliseconds() - start < PATIENCE_MS) usleep(250);
    printf("%.2f\n", milliseconds() - start);
    XDestroyImage(before);
    XTestFakeKeyEvent(screen, key, False, CurrentTime);
    XFlush(screen);
    /* Uneven, so that the presses fall at every point of a frame. */
    usleep(60000 + rand() % 50000);
  }
  return 0;
}
