/* Runs a command on files, under a time limit, and leaves none of its processes behind. */
#ifndef PROCESS_H
#define PROCESS_H

typedef enum { EXITED, SIGNALLED, TIMED_OUT } Ending;

typedef struct {
	Ending ending;
	int code; /* the exit status, or the signal */
	double seconds, cpu_seconds;
	long peak_kb;
} Run;

typedef struct {
	const char *input, *output, *errors; /* paths; NULL keeps the caller's own stream */
} Streams;

Run run_command(const char *const *command, Streams streams, double time_limit);
const char *describe_ending(Run run);
double seconds_now(void);

/* Reports a failed system call and exits 2. */
void give_up(const char *what) __attribute__((noreturn));

#endif
