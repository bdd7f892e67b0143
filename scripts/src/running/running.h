/* Running a solution. It is built, then met once to learn its way, and then only run. */
#ifndef RUNNING_H
#define RUNNING_H

#include "../games/games.h"

/* == verdict.c: one run on one case, and what several runs show == */

typedef enum { AC, MLE, RE, TLE, WA, VERDICTS } Verdict;

extern const char *const VERDICT_NAMES[VERDICTS];

/* A follower stops the program once that step has been reached so many times. It finds these two
 * numbers in the variable SOLVER_FOLLOW. All zeros sets no such limit. */
typedef struct {
	int step, times;
} Cutoff;

typedef struct {
	/* The caller fills these in. */
	const Game *game; /* says how its output is compared */
	Names *names; /* of its task */
	Text input, expected;
	bool wants_every_word; /* even in a game whose solutions may print their answer in any form */
	bool is_numbered; /* then "#1" or "Case 1:" at the start of a line is no part of an answer */
	Cutoff cutoff; /* for the followed build */

	Text output, errors; /* tidy, and cut if they are very long */
	Text answer; /* the part of the output that counts; if there is more, of its end */
	bool has_new_name; /* which was learnt from it */
	bool prints_more; /* than an answer */
	bool ignores_input; /* it is sure not to have read the case */
	Text recording; /* from the followed build */
	Result result;
	double limit; /* that it ran under, in seconds */
	Verdict verdict; /* on `answer`, so a judge must look at `prints_more` too */
} Run;

void load_output(Run *run, const char *path);
void load_errors(Run *run, const char *path);
/* Works out the rest from the streams and the run. */
void judge_run(Run *run);
/* Under --own-names, judges it by the names so far, and if it is right learns its new ones. */
void judge_and_learn(Run *run);
Answers answers_of(const Run *run);
/* Replaces the text with `answer`, in our names. */
void read_answer(const Run *run, Text *answer);
Verdict strict_verdict(const Run *run);
/* True if `answer` has the form of an answer, right or wrong. */
bool gives_an_answer(const Run *run);
CountsForm form_of_output(const Run *run);
/* True if the output starts with the expected answer, whatever follows. */
bool starts_rightly(const Run *run);
/* True for a run with no crash and within its limits, right or wrong. */
bool ends_normally(const Run *run);
/* True for a hang, and for a run that printed without end. */
bool never_ended(const Run *run);
/* True for those too, and for Java's endless recursion. Each such run takes seconds. */
bool has_run_away(const Run *run);
bool are_same_case(const Run *a, const Run *b);
bool expect_the_same(const Run *a, const Run *b);
bool end_alike(const Run *a, const Run *b);

/* `is_strict` says whether the user set the time limit, or may. */
const char *describe_ending(const Run *run, bool is_strict);
/* A word of a wrong answer that should be one of our stations, and is none; or NULL. Under
 * --own-names, only if it has no "start" either. */
const char *foreign_name_of(const Run *run);
/* How a wrong output was understood; NULL if that is plain to see. */
const char *describe_reading(const Run *run);

/* Gives a run a legal case, and its right answer. */
void ready_run(const Task *task, const char *text, Run *run);
void copy_run(Run *to, const Run *from);
/* A copy that lasts. */
Run *new_copy(const Run *run);
void free_run(Run *run);

/* How one run went. */
typedef enum {
	PRINTS_AN_ANSWER,
	PRINTS_MORE,
	PRINTS_NO_ANSWER,
	PRINTS_NOTHING,
	READS_PAST_THE_END,
	EXITS_BADLY,
	ENDS_IN_CRASH,
	FLOODS,
	HANGS,
	RUNS_OUT_OF_MEMORY,
	CANNOT_BE_READ, /* no one run shows this, or the next */
	HAS_OWN_NAMES,
	SYMPTOMS
} Symptom;

/* Counts different texts, up to two. */
typedef struct {
	int count;
	uint64_t first;
} Variety;

/* Above all, whether its answers follow its input. */
typedef struct {
	int runs, runaways;
	int without_reading, normal_ends;
	int with[SYMPTOMS];
	Variety expected, outputs;
	Variety answers; /* with nothing else printed */
	Variety right_answers; /* with or without more */
} Behaviour;

Symptom symptom_of(const Run *run);
void add_to_behaviour(Behaviour *behaviour, const Run *run);

/* True if it has run to a normal end with two different answers. Only then can a wrong answer be
 * blamed on its rules. */
bool answers_vary(const Behaviour *behaviour);
bool has_two_right_answers(const Behaviour *behaviour);
bool has_any_answer(const Behaviour *behaviour);
/* True if no run has read its input. No other input can then change what it does. */
bool has_never_read(const Behaviour *behaviour);

/* == languages/: a file for each, which gives one Language == */

typedef struct Language Language;

enum { LONGEST_FAULT = 100 }; /* that is shown */

/* A line of the user's, and what happened there. */
typedef struct {
	int number;
	const char *what; /* NULL if it is that of the first wrong value */
	const char *path; /* of its file; NULL for the source itself */
} SourceLine;

/* The forms in which one source can be run. */
typedef enum {
	USUAL_BUILD,
	QUICKER_BUILD, /* with another interpreter, which may lack some module */
	CHECKED_BUILD, /* it stops at undefined behaviour */
	FOLLOWED_BUILD, /* it leaves a recording of its steps and values */
	HOSTED_BUILD, /* it runs many cases in one process */
	BUILDS
} Build;

typedef struct {
	const Language *language; /* NULL for a command, which runs as it is, where the user is */
	const char *original; /* the source file's real path */
	const char *name; /* with no folder */
	const char *build_folder;
	long megabytes;
	bool wants_host; /* set before it is prepared */
	Text source;

	/* The language fills in the rest. All but the usual command may stay empty. */
	List command[BUILDS];
	bool is_tried[BUILDS];
	const char *flags, *dialect; /* that C or C++ was built with */
	const char *class_path, *main_class; /* the same, for Java */
	List for_own_modules; /* options, to go after a command's first word, that find more modules */
	const char *built_as; /* the name that its runtime knows the source by */
	List constants; /* its strings, if it can open files and we cannot watch it do so */
	const char *absolute; /* the first of those that is an absolute path */
} Program;

struct Language {
	const char *suffixes[4];
	/* The usual build is made first, and may give other commands too. Each of the others is
	 * optional, and is made when it is first wanted, if it can be. */
	void (*build[BUILDS])(Program *program);
	/* The innermost frame in the user's files, from the standard error of a crash; or all zeros. */
	SourceLine (*find_fault)(const Program *program, const char *errors);
	/* A file of scripts/starters/ tells what it opens, and fetches its data as it runs. */
	bool is_watched;
	/* Code that prints a line to standard error, with FORMAT and VALUES to be filled in. The second
	 * is for a language that has no format for a list, and so prints the LIST in a loop. */
	const char *printing, *printing_with_list;
	/* The user's variables that would change a verdict or a report. No solution gets them. */
	const char *unwanted_variables;
	/* What its runtime says if the machine cannot run the solution, and if its heap is full. */
	const char *cannot_run[10], *heap_is_full;
};

/* == build.c: the steps that a language's build is made of == */

/* Gives it as UTF-8, whatever it was saved in. Exits 2 if it cannot be read. */
void load_source(const char *path, Text *source);

/* A tool's path, or exit 2. */
const char *need_tool(const Program *program, const char *name);
/* Runs one step of a build, in the build folder. */
bool try_step(const Program *program, const List *command);
const char *last_step_said(void);
/* Shows what a step said, and exits 2. */
void cannot_build(const Program *program, const char *log) __attribute__((noreturn));

/* Copies a folder of scripts/ to that path, since a tool may not be able to read every name. */
void copy_own_folder(const char *name, const char *path);
/* Saves source code in the build folder. An absolute path into the source's folder is made
 * relative, so that it leads into a job's folder. One into any other leads to a copy in scratch. */
void save_for_compiler(const Program *program, const char *name, const char *code);
/* As it stands between the quotes of a string in C or Java. */
const char *escaped_for_code(const char *string);
/* True if some path does. All runs then share that copy. */
bool has_stand_ins(void);
/* Keeps one of the solution's strings, if it is new and could name a file. */
void add_constant(Program *program, const char *constant);

/* == tracebacks.c: what a runtime says when a program crashes == */

/* True if Python or Java says that an exception has ended some thread, or a worker. */
bool tells_of_lost_thread(const char *errors);

/* Where the last exception starts, as in "IndexError: list index out of range"; or NULL. */
const char *find_exception(const char *errors);

/* That line of the file that a frame names, or all zeros if the user has no such file. */
SourceLine find_source_line(const Program *program, const char *file, const char *number);
/* As "Game.java". */
const char *name_file_of(const Program *program, const SourceLine *line);

/* Gives all zeros unless the line is a frame in one of the user's files. */
typedef SourceLine FrameReader(const Program *program, const char *line);

/* For a `find_fault`, if the frames follow the exception and the innermost comes first. */
SourceLine find_frame_after_exception(
	const Program *program, const char *errors, FrameReader *read_frame);

/* == languages.c: the table of languages == */

const Language *language_of(const char *path);
/* One suffix of each, as in ".c, .cpp". */
const char *list_suffixes(void);

/* `words` is a command, or one source file. Exits 2 if it cannot be built. */
void prepare_program(Program *program, const char *const *words, long megabytes);

/* Makes that build, unless that has been tried. */
bool has_build(Program *program, Build build);

/* True if a runtime with a heap of its own stopped itself at the limit. */
bool ran_out_of_heap(const Run *run);

/* What a run said if it lacked a module, a library or an interpreter; else NULL. */
const char *find_machine_fault(const Run *run);
/* Exits 2 if the machine is to blame for a failure. */
void check_machine(const Run *failure);

/* == folder.c: a job's folder, and the files that a solution finds there ==
 * A job is one of the runs that go on at once. Its folder holds:
 *
 *   input, output, errors   the standard streams
 *   tree/A/B/C/             the work folder, in which a source file runs; A to C stand for the
 *                           last FOLDER_DEPTH folders of its real path
 *   settings                for a starter: the work folder, the way up from there to the tree, the
 *                           source's folder, the user's folder, and the names that are left out,
 *                           with a NUL between. Its date is that of a marked file.
 *   seen                    from a starter: a kind, a blank, a name and a NUL, for each thing seen
 *   outside/                from a starter: all that is written to other absolute paths
 *
 * A follower writes the file solver-recording in the work folder. The variable SOLVER_JOB tells a
 * starter where the folder is. */

/* A solution is built and run so many folders down, so that a name with "../" stays in scratch. */
enum { FOLDER_DEPTH = 6 };

typedef enum { LEFT_OUT, AS_IT_IS, GETS_CASE } Supply;

typedef struct {
	const char *name; /* from the folder that the solution runs in */
	const char *original; /* the user's file of that name, or NULL */
	Supply supply;
	bool is_written; /* by the solution */
} DataFile;

/* What is given before the case. */
typedef enum { NO_COUNT, COUNT_OF_CASES, COUNT_OF_LINES } Count;

/* How a solution takes a case and gives its answer. The meeting settles this, and every later run
 * obeys it. All zeros is the plain way, which is a judge's. */
typedef struct {
	Build build;
	bool uses_own_modules;
	Count count;
	int file_count;
	DataFile *files;
	const char *answer_file; /* NULL for standard output */
	bool is_numbered; /* it prints "#1" or "Case 1:" before an answer */
} Way;

typedef struct {
	const char *place, *input, *output, *errors;
	const char *work; /* NULL for a command, which has only the streams */
} JobFolder;

/* The way up from a work folder to the scratch folder. */
const char *way_to_scratch(void);
JobFolder make_job_folder(const Program *program, int number);
/* Saves a file, and marks it as one that the solution has not written. */
void supply_file(const char *path, const Text *content);
/* Makes it as the way wants it, with nothing left of the last run. */
void fill_job_folder(
	const JobFolder *folder, const Program *program, const Way *way, const Text *input);
/* This must come before the way is changed. */
void empty_job_folder(const JobFolder *folder);
/* True if the last run read neither its standard input nor any file that got the case. */
bool left_case_unread(const JobFolder *folder, const Way *way);
/* The names of the files that the last run wrote. */
List list_written(const JobFolder *folder, const Program *program);
/* What the starter saw of that kind: "read", "probe", "module" or "outside". */
List list_seen(const JobFolder *folder, const char *kind);

/* NULL if the way has none of that name. */
DataFile *find_data_file(const Way *way, const char *name);
/* A copy whose files can be changed. */
Way copy_way(const Way *way);

/* A file gets the case if it is missing, is empty, or holds cases that the solver reads under
 * `header`. These two add files by that rule: those that the program's constants may name, and
 * those that a starter saw in the last run. The second is true if one of them gets the case. */
void add_named_files(Way *way, const Program *program, const char *header);
bool add_seen_files(Way *way, const Program *program, const JobFolder *folder, const char *header);

/* == jobs.c: runs side by side == */

typedef struct {
	double seconds; /* of CPU, for a run */
	bool is_strict; /* the user chose that limit; otherwise it only tells a hang from slowness */
	bool may_shorten; /* once a run has hung */
	bool may_host;
	long megabytes;
	int jobs;
} Limits;

/* How long its runs have taken so far. */
typedef struct {
	double slowest; /* of the runs that ended by themselves */
	bool has_ended_well, has_hung, has_flooded;
} Pace;

/* When to stop short. All zeros runs them all. */
typedef struct {
	bool at_a_failure;
	int hangs; /* after so many, or other runs that have run away */
	double deadline; /* on the clock of seconds_now; no run is started after it */
} Stop;

/* How some runs are to be made. */
typedef struct {
	Way way;
	double seconds;
	Stop stop;
	bool gives_verdicts;
} Batch;

typedef struct {
	JobFolder folder;
	Text given; /* the case in hand, with any count */
	int run; /* its index, or NONE */
} Job;

enum { MEETING_CASES = 3 };

typedef struct {
	int count;
	Run item[MEETING_CASES];
} MeetingRuns;

/* What a host has made of a case. */
typedef struct {
	Run run;
	bool has_ended; /* normally; otherwise the case must be run alone */
} Hosted;

typedef struct Solution Solution;

/* Returns how many runs, from the first, it has made and judged; at least one. */
typedef int Runner(Solution *solution, Run *runs, int count, const Batch *batch);

struct Solution {
	Runner *runner; /* every run goes through this; a test may put a model here */
	Program program;
	Limits limits;
	Job job[MOST_PROCESSES];
	int hosted_count;
	Hosted *hosted; /* that nobody has asked for yet */

	/* From the meeting. Each of its runs stands as the verdict on that case, once. */
	Way way;
	const MeetingRuns *met;
	bool is_reported[MEETING_CASES];

	/* Of the runs that gave a verdict. */
	Pace pace;
	Behaviour behaviour;
};

/* The runner that starts processes. A single run is made by the first job. */
Runner run_jobs;
/* Replaces `given` with the case, after any count. */
void give_case(const Way *way, const Run *run, Text *given);
/* Takes a run's output from this file of its work folder, if the run wrote it. */
void load_answer_file(const Job *job, const char *name, Run *run);

/* Counts a run against the stop. True if no more are wanted. */
bool stops_after(Stop *stop, const Run *run);
bool is_past_deadline(Stop stop);

void add_to_pace(Pace *pace, const Run *run);
/* So many seconds, or the time limit if that is less. */
double within_limit(const Solution *solution, double seconds);
/* In seconds, for a run that may well hang. */
double short_wait(const Solution *solution);

/* == hosting.c: many runs in one process == */

/* Of the failures of one call, the first is always that of a run made alone. */
Runner run_hosted;
/* Has a host run these cases, if it may, and keeps the results until they are asked for. */
void host_ahead(Solution *solution, const Run *runs, int count, const Batch *batch);

/* == meeting.c: learns a solution's way, from a few cases that are run alone == */

/* Of the cases that are offered, it keeps the first, the first with another answer, and the
 * longest. */
void offer_case(MeetingRuns *cases, const Run *run);
/* Settles the way that works best. One that a judge would refuse gets a note. Exits 2 if the
 * solution cannot be run, or needs a file that cannot be given to it. */
void meet_solution(Solution *solution, const Task *task, const MeetingRuns *cases);

/* == solution.c: what the layers above call == */

/* `words` are those after "--". Exits 2 if it cannot be built. */
Solution *build_solution(const char *const *words, Limits limits);

/* Only the first gives a verdict on the solution. */
typedef enum {
	FOR_A_VERDICT,
	TO_REPEAT,
	TO_TRY_OTHER_INPUT, /* which is not one case of its problem */
	TO_CHECK_MEMORY,
	TO_FOLLOW
} Purpose;

/* Makes runs in order, and returns how many. The solution must have the build for that purpose.
 * But for a deadline, which runs those are and how they end does not depend on the number of jobs.
 */
int run_solution(Solution *solution, Purpose purpose, Run *runs, int count, Stop stop);
/* Runs a failed case again, a few times if that is quick. Returns a run that ended otherwise, or
 * NULL. */
const Run *find_other_result(Solution *solution, const Run *failure);

#endif
