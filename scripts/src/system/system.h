/* The system: files, processes, and what is said to the user. Every string is UTF-8, and '/' always
 * parts a path. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include "../base/base.h"

/* == posix*.c and windows.c: all that differs between systems ==
 * Each system gives the whole of this part, and no other file asks which system it is on. */

typedef enum { POSIX_SHELL, COMMAND_PROMPT } Shell;

typedef struct {
	const char *program_suffix;
	const char *optional_suffixes[5]; /* that the name of a program may leave out */
	const char *folder_marks; /* the characters that may part a path */
	const char *list_gap; /* between the paths of a variable such as PATH */
	const char *null_device;
	const char *c_compiler, *cpp_compiler;
	const char *pythons[4]; /* the names to try */
	const char *stack_flag; /* asks the linker for a large stack; "" if a limit gives one */
	const char *static_flag; /* for a program that must need no library of its compiler's */
	Shell shell; /* in which users type commands */
} System;

extern const System SYSTEM;

/* Readies the standard streams, and returns the arguments, with NULL after them. It must be the
 * first call of main. */
const char *const *start_system(char **argv);

/* The console, and the user. */
bool is_terminal(FILE *stream);
/* As fputs. All text that may not be ASCII goes through this. */
void print_text(const char *text, FILE *stream);
bool display_is_korean(void);
const char *get_variable(const char *name); /* NULL if it is unset or empty */
void set_variable(const char *name, const char *value); /* NULL unsets it */
void give_children_utf8(void);
/* Makes the text UTF-8. False if it is not CP949. */
bool decode_cp949(Text *text);

/* Files. A function that fails sets errno. */
/* A link counts as what it leads to. One that leads nowhere is not MISSING. */
typedef enum { MISSING, PLAIN_FILE, FOLDER, OTHER_FILE } PathKind;

PathKind kind_of_path(const char *path);
long long size_of_file(const char *path); /* 0 if there is none */
FILE *open_file(const char *path, const char *mode);
/* Adds the names in a folder, less "." and "..". */
bool list_folder(const char *path, List *names);
bool make_folder(const char *path);
/* Removes a file, a link or an empty folder. False for a folder that holds something. */
bool remove_path(const char *path);
/* A marked file has an old date, which any write replaces. Its date of last access is older still,
 * and a read replaces that, on a disk that keeps such dates. */
void mark_file(const char *path);
bool is_marked(const char *path);
bool has_unread_date(const char *path);

bool is_absolute(const char *path);
/* Absolute, and free of links and dots. NULL if nothing is there. */
const char *real_path(const char *path);
/* Of this program. NULL if the system does not say. */
const char *own_path(void);
/* True for a file that the system can start. */
bool is_program(const char *path);
const char *make_temporary_folder(void);

/* Processes. All other files use these through processes.c. */
enum { MOST_PROCESSES = 60 };
enum { MOST_OUTPUT = 64 << 20 }; /* a solution that prints for ever must not fill the disk */
enum { STACK_MEGABYTES = 256 };

/* STACK_MEGABYTES, or as much as the user's limits allow. */
long thread_stack_megabytes(void);
/* The same for a program's first thread. It is 0 if that keeps the stack that it was built with. */
long main_stack_megabytes(void);

typedef enum {
	EXITED,
	CRASHED,
	LOST_A_THREAD, /* to an uncaught exception, though its exit status is 0 */
	TIMED_OUT, /* by the limit on CPU time */
	OVERSLEPT, /* by the clock */
	OUT_OF_MEMORY,
	FLOODED
} Ending;

typedef struct {
	Ending ending;
	int code; /* the exit status; after a crash, the signal or the exception */
	double seconds; /* of CPU */
	double clock; /* that, and the time that it slept; never the time that it waited for a core */
	long peak_kb;
} Result;

/* A run that has printed more than this, and is still going after so long, is printing for ever. */
typedef struct {
	long long bytes; /* 0 if only MOST_OUTPUT counts */
	double seconds;
} Flood;

typedef struct {
	const char *input, *output, *errors; /* paths; the last two may be the same */
	const char *folder; /* to run in; NULL keeps the caller's */
	double seconds; /* of CPU; 0 for no limit on time or output */
	long megabytes; /* 0 for no limit */
	Flood flood;
	bool is_one_case; /* so the user may be told that it takes long */
	bool has_few_threads; /* so its stack need not shrink under a limit on address space */
} Setup;

/* Of a command and all that it has started. Nothing of this program's own is counted. */
typedef struct {
	double seconds; /* of CPU, so far */
	long kb;
	double idleness; /* from 0 to 1: how much of the time since the last look it slept */
} Usage;

typedef struct {
	bool has_crashed;
	int code;
	Usage usage;
} Exit;

/* A word that no quoting would bring to the program as it is, or NULL. */
const char *find_unpassable(const char *const *command);
bool start_child(int slot, const char *const *command, const Setup *setup);
/* `usage` has an item for each slot, and is all zeros. */
void measure_children(Usage *usage);
/* Returns early if a child ends, or the user interrupts. */
void wait_for_children(int milliseconds);
/* False if it is still running. */
bool collect_child(int slot, Exit *end);
/* Ends all that is left of it, and frees the slot. */
void stop_child(int slot);
void stop_all_children(void);
const char *describe_crash(int code);
/* True if a crash with this code means that the system could not load the program. */
bool means_missing_library(int code);

int count_cores(void);
double seconds_now(void);

/* From now on Ctrl-C, and the like, wait for the next exit_if_interrupted, which stops every child
 * and calls exit, with the status that a shell would give. Ctrl-Z pauses the children too. */
void defer_interrupts(void);
void exit_if_interrupted(void);

/* == files.c: whole files and folders ==
 * A failure to read, write or list exits 2, unless a comment says otherwise. */

/* Each of these two exits, and gives errno as the cause. */
__attribute__((noreturn)) void fail_to_read(const char *path);
__attribute__((noreturn)) void fail_to_write(const char *path);

/* Each of these two replaces the text. The first is false where the second exits. */
bool try_loading(const char *path, Text *text);
void load_file(const char *path, Text *text);
/* A file of the project's own, with LF for each CRLF. */
const char *load_with_lf(const char *path);
/* Of a long file it loads only so many bytes at the start and at the end. A line "..." stands for
 * the rest, unless that is all blank. */
void load_ends(const char *path, size_t start, size_t end, Text *text);
void save_file(const char *path, const char *bytes, size_t length);
void save_string(const char *path, const char *string);

typedef enum { COPIED, NOT_READ, NOT_WRITTEN, TOO_LONG } Copying;

#define NO_LIMIT INT64_MAX

/* It needs little memory, and may read a pipe. A failure sets errno, and does not exit. */
Copying copy_file(const char *from, const char *to, long long most_bytes);

bool is_file(const char *path);
bool is_folder(const char *path);
/* By its name alone. /dev/shm is a disk like any other. */
bool names_a_device(const char *path);
/* By its first bytes, since on some disks every file may be run. */
bool holds_program(const char *path);
/* Makes the folder and those above it. False if it is still not there. */
bool make_folders(const char *path);
/* The files in a folder and below it, as paths from there, in order. Hidden ones are left out. */
List list_files(const char *folder);

/* Removes a file, or a folder and all that is in it. It follows no link. */
void remove_tree(const char *path);
/* The same, but it leaves the marked files, and the folders that hold them. */
void remove_unmarked(const char *path);

/* True if a marked file in scratch is sure not to have been read. */
bool is_unread(const char *path);

/* A path in a folder that goes when the program ends. */
const char *scratch_path(const char *name);

/* NULL unless the name is a program. A name with no folder in it is looked for on PATH. */
const char *find_program(const char *name);

/* The project's own files and the solver are found from where this program is, so it works in a
 * checkout, after `make install`, and in the folder for Windows. `name` is its first argument. */
void find_project(const char *name);
/* True if the folder is laid out as a checkout is. */
bool is_project(const char *folder);
const char *project_path(const char *name);
const char *solver_path(void);

/* == processes.c: commands that run side by side, each held to its limits == */

enum { SLEEP_FACTOR = 3 }; /* the clock stops a run at so many times its limit */

/* Starts a command in a free slot, from 0 to MOST_PROCESSES - 1. Exits 2 if that fails. */
void start_process(int slot, const char *const *command, const Setup *setup);
/* Waits until some process ends or breaks a limit, and returns its slot. At least one must be
 * running. None of the processes that it started is left behind. */
int await_process(Result *run);
/* A free slot may be stopped too. */
void stop_process(int slot);

/* Sets the run's ending if it has broken a limit of time or memory. */
void apply_limits(const Setup *setup, Result *run);

/* Runs one command to its end. No other may be running. */
Result run_alone(const char *const *command, Setup setup);
bool succeeded(Result run);
/* Of CPU time, or by the clock. */
bool ran_out_of_time(Result run);

/* == speech.c: what is said to the user ==
 * Each format here is a message, which scripts/korean/tools.h translates. */

typedef enum { BY_LOCALE, ENGLISH, KOREAN } Speech;

void set_speech(Speech speech);
/* Says where the next messages will go, which under BY_LOCALE decides their language. */
void speak_to(FILE *stream);
FILE *audience(void);
bool speaks_korean(void);

FORMAT(2) void say(Text *text, const char *format, ...);
FORMAT(1) const char *said(const char *format, ...);
const char *said_with(const char *format, va_list values);
/* For a message with no values, which is not a format. */
const char *translated(const char *english);
const char *describe_error(int number);

enum { SCREEN_WIDTH = 80 };

/* One line on a terminal's standard error, which the next call replaces. */
void show_progress(const char *status);

/* Adds a line and its end. It is broken to fit the screen, unless it is English on its way to a
 * file or a pipe, where a script may want it whole. */
void add_sentence(Text *text, const char *sentence);
void print_sentence(const char *sentence);
/* Adds `start`, and the words after it, broken to fit the screen and indented so far. */
void add_wrapped(Text *text, const char *start, int indent, const char *words);

/* How many rows of the screen some lines take. */
int count_rows(const char *lines);

/* A word as it must be typed in this system's shell. */
const char *shell_word(const char *word);

/* A note waits until it is taken, so that a report can put its finding first. */
FORMAT(1) void note(const char *format, ...);
void take_notes(Text *text);
/* On standard error. */
void print_notes(void);

/* News comes before a report, so that nobody waits in silence. Each of these two takes whole lines,
 * and prints them at most once. */
void tell_after(double seconds, const char *lines);
void tell_if_a_run_takes(double seconds, const char *lines);

/* Prints what is due. `longest_run` is the longest clock so far of any run of one case. */
void check_news(double longest_run);
/* Drops what has not been printed, and returns how many rows of the screen the rest took. */
int close_news(void);

/* `name` goes before each error and warning. */
void set_speaker(const char *name);

/* Prints "NAME: message" on standard error. */
FORMAT(1) void print_complaint(const char *format, ...);
void give_up(void) __attribute__((noreturn));
#define complain(...) (speak_to(stderr), print_complaint(__VA_ARGS__))
#define die(...) (complain(__VA_ARGS__), give_up())

#endif
