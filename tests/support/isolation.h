/* Gives tests the same surroundings however the suite was started: from a terminal, under nohup,
 * in the background, or by a program that left descriptors open. */
#ifndef SUPPORT_ISOLATION_H
#define SUPPORT_ISOLATION_H

/* Call once, at the start. Closes inherited descriptors, takes standard input from /dev/null, and
 * drops the user's MAXTILE_* settings. */
void isolate_runner(void);

/* Call in each test's process. No signal is then ignored or blocked. The runner itself goes on
 * ignoring SIGHUP under nohup, so it still outlives the terminal. */
void isolate_test(void);

#endif
