/* Runs a command on files, within limits, and leaves none of its processes behind. */
#ifndef PROCESS_H
#define PROCESS_H

typedef enum { EXITED, SIGNALLED, TIMED_OUT, OUT_OF_MEMORY } Ending;

typedef struct {
	Ending ending;
	int code; /* the exit status, or the signal */
	double seconds, cpu_seconds;
	long peak_kb;
} Run;

typedef struct {
	const char *input, *output, *errors; /* paths; NULL keeps the caller's own stream */
	const char *folder; /* to run in; NULL keeps the caller's */
	double seconds; /* by the clock; 0 for no limit */
	long megabytes; /* resident; 0 for no limit */
} Setup;

Run run_command(const char *const *command, Setup setup);
const char *describe_ending(Run run);
double seconds_now(void);

#endif
