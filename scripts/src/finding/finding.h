/* Finding the fault, in three steps. Probes run the solution, and add to the evidence. `diagnose`
 * reads the evidence, and decides what to blame. The report puts that into words. */
#ifndef FINDING_H
#define FINDING_H

#include "../running/running.h"

/* == The evidence ==
 * It is only what was seen. A probe adds facts, and changes none that is there; but settle_names
 * reads the answers again. */

/* A case, with its right answer and the solution's result. */
typedef struct {
	const char *text;
	const Rung *rung; /* that it was picked for, or NULL */
	Situations situations;
	RuleSet rules; /* that it needs */
	int moves;
	Signature right, yours;
	const Run *failure; /* if it has been run, and was not passed */
	Run *named; /* its run, if that has given an answer in the solution's own names */
	CountsForm form; /* of its output, if it has been run */
} Test;

typedef struct {
	int count;
	Test **item;
} Tests;

/* What the first runs show, apart from any rule. */
typedef struct {
	Behaviour behaviour;
	bool answers_several; /* cases, if it gets them in one run */
} Testability;

/* Two runs of one case that ended differently. */
typedef struct {
	const Run *first, *second;
} TwoAnswers;

/* Some mistakes that a solution may have made together. */
typedef struct {
	int count;
	const Mistake *mistake[MOST_MISTAKES];
} Theory;

/* One mistake that gives most of the wrong answers. */
typedef struct {
	const Mistake *mistake; /* NULL if none does */
	int hits, wrong_answers;
} NearFit;

/* How a solution's moves stand beside the right ones. */
typedef enum {
	NOT_SEEN, /* to their end, or at all */
	UNCLEAR,
	AGREES_SO_FAR,
	GOES_WRONG,
	STOPS_EARLY,
	STOPS_RIGHTLY,
	PLAYS_ON
} Agreement;

typedef struct {
	const Test *game; /* NULL if no value was wrong */
	int moves; /* that had been made */
	int turn, piece; /* of the last of those, from 1 */
	RuleSet rules; /* that it needs; none if the value belongs to no move */
	bool may_be_late; /* a value that is not followed may have gone wrong before it */
	const char *name, *yours, *right; /* as the user would write them */
	const char *same_list; /* in place of those values: another name of that very list */
	int line; /* that wrote it, or 0 if none did in that move */
	/* If none did, these may help. Each is 0 if there is none. */
	int other_line; /* that changed the rest of its variable in that move */
	int unusual_line; /* the last of that move that a plain move does not run */
} WrongValue;

enum { MOST_FOLLOWED_GAMES = 17 };

/* What following a solution's variables through some failed games has shown. */
typedef struct {
	const char *variables; /* that hold the places of its pieces */
	int count;
	const Test *game[MOST_FOLLOWED_GAMES];
	Agreement agreement[MOST_FOLLOWED_GAMES];
	WrongValue wrong;
} Followed;

/* The moves that a solution prints, beside the solver's trace. */
typedef struct {
	const char *trace; /* the solver's */
	Agreement agreement;
	List from_zero; /* the fields that the solution counts from 0 */
	List unread; /* those whose values are not in the form of ours */

	/* If it goes wrong, or plays on. */
	const char *yours; /* the first line that differs, written as ours are */
	const char *ours; /* its line of the trace */
	const char *keys; /* the fields that say which move it is */
	List fields; /* those that differ */
	int moves; /* how many come before it */
} Printed;

enum { MOST_SOURCE_LINES = 3, MOST_REPEATED = 2 };

typedef struct {
	int count;
	SourceLine item[MOST_SOURCE_LINES];
} SourceLines;

typedef struct {
	Task task;
	Tests stored; /* in the order in which they are tried */
	Tests tours; /* of those */
	Tests results; /* all that have been run, in that order */

	/* Of the hunt. */
	long tried;
	const Run *first_failure; /* the last case that it tried, or NULL */
	const Run *extra_output; /* the first run that printed more than an answer, or NULL */
	long extra_output_number;

	Testability testability;
	const Problem *other_problem; /* whose simplest cases it solves */
	int unsteady_count;
	TwoAnswers unsteady[MOST_REPEATED];
	Situations doubted; /* games with these have not been believed about its own names */
	Theory fit; /* with which the model gives all of its results; no mistakes if there is none */
	NearFit near_fit;
	const Run *smallest;
	Followed followed;
	SourceLines faults; /* crashes, and undefined behaviour */
	Printed printed;
	bool ran_out_of_time; /* so some probe stopped short */
} Evidence;

/* == diagnose.c: the one place that decides the blame ==
 * It runs nothing and asks no clock. */

typedef enum {
	NO_MISTAKE,
	EXTRA_OUTPUT, /* but every answer is right */
	UNTESTABLE, /* its answers do not follow its input */
	OTHER_PROBLEM,
	UNSTEADY, /* its answers may be mere chance */
	IN_THE_RULES
} Kind;

/* Why a solution's answers say nothing about its rules. */
typedef struct {
	int count, runs; /* the symptom was seen in `count` runs; 0 if there is no obstacle */
	Symptom symptom;
	bool output_is_constant, never_reads;
} Obstacle;

typedef struct {
	int games, wrong; /* of those that were run */
	List wrong_rungs; /* the names of those that every wrong game meets, unless all are wrong */
} Score;

typedef struct {
	RuleSet holding, broken, untried; /* a rule of the ladder is in at most one of these */
	RuleSet doubted; /* untried, only because their games were not believed about own names */
	RuleSet unfinished; /* some of their games were left out, or none could be run */
	Score score[MOST_RULES];
} Standings;

/* For a game whose answers are totals. */
typedef struct {
	int too_high, too_low, cases;
} Totals;

/* A part that is all zeros is not told. */
typedef struct {
	const Task *task;
	Kind kind;
	long tried; /* by the hunt */
	int stored;

	const Run *example; /* the case to show; NULL for NO_MISTAKE */
	long number; /* of the first case that failed */
	bool may_be_in_moves; /* so the game itself is worth showing */

	Obstacle obstacle;
	const Problem *other_problem;
	TwoAnswers two_answers;
	Standings rules;
	Theory cause;
	List house_rules; /* all that are to be in force, if the cause is only that some are not */
	WrongValue wrong_value;
	const char *right_variables; /* which were right after every move */
	Agreement ending; /* of the example, if there are those */
	SourceLines lines;
	Printed printed;

	/* Guesses. */
	NearFit possible_cause;
	Totals totals;
	bool names_suspects;
	List shared_rungs; /* that every failing game has */

	bool prints_more, has_unread_counts, has_only_bad_status, ran_out_of_time;
} Diagnosis;

Diagnosis diagnose(const Evidence *evidence);
Obstacle find_obstacle(const Testability *testability);
/* True if a case with these rules needs the first broken one, and else only those that hold. */
bool shows_first_broken(const Task *task, const Standings *rules, RuleSet needed);
/* One of the mistakes that moves some piece wrongly, or NULL. The game must have a `following`. */
const Mistake *find_moving_mistake(const Task *task, const Theory *theory);

/* == inquiry.c: what the probes work with == */

typedef struct {
	Evidence evidence;
	Solution *solution;
	double deadline; /* of the probe in hand, on the clock of seconds_now */
	Random random; /* for finding the fault; the hunt has its own */
	Tests all; /* run or not */
	int catchers; /* so many stored cases, from the first on, catch every named mistake */
} Inquiry;

/* Unless it is there already. */
void add_test(Tests *tests, Test *test);
/* Unless that line is there already, or there is no room. */
void add_source_line(SourceLines *lines, SourceLine line);
Tests failures_of(const Evidence *evidence);
/* For one play of a model that makes those mistakes. */
Watch watch_with(const Theory *theory);

/* The one test with that text, or NULL if it is no legal case. */
Test *test_of(Inquiry *inquiry, const char *text);
/* A random case, or one that is much like `like`. NULL if it comes out illegal. */
Test *make_test(Inquiry *inquiry, const Test *like, int level);

Signature signature_of_run(const Run *run);
/* Adds a run that has been made to the evidence. */
Test *record_run(Inquiry *inquiry, const Run *run);
/* Runs those that have not been run, unless it stops short. */
void run_tests(Inquiry *inquiry, const Tests *tests, Stop stop);
/* The test of a legal case. It is run, however late it is, unless it has been. */
Test *run_case(Inquiry *inquiry, const char *text);
/* Makes it if it can. That takes none of the probe's time, which a slow compiler would use up. */
bool has_more_build(Inquiry *inquiry, Build build);

/* Stops at the probe's deadline, or after so many hangs. */
Stop in_time(const Inquiry *inquiry, int hangs);
/* How many runs there is time for, but from `least` to `most`. */
int runs_to_spare(const Inquiry *inquiry, int least, int most);
/* Ask only if there is more to do, since the evidence then notes that time ran out. */
bool is_out_of_time(Inquiry *inquiry);

/* == moves.c: the first wrong move, whether the moves were printed or followed ==
 * A solution's moves can often be read in several ways. */

typedef struct {
	void *state;
	/* Compares the next move, or says how the moves end. */
	Agreement (*compare_next)(void *state);
	/* Once that is over: of two readings that agree as long, the one with less doubt wins. */
	int (*doubt)(const void *state, int agreed, Agreement agreement);
} Reading;

typedef struct {
	const void *state; /* of the reading that agrees longest, at the move where it stops */
	Agreement agreement;
} Parting;

Parting find_first_wrong_move(const Reading *readings, int count);
/* True if all the moves were seen, and each was right. */
bool were_moves_right(Agreement agreement);

/* == probes/ ==
 * commands/stress.c lists them, in their order. Each gets the diagnosis of the evidence so far, to
 * choose what to run. */

typedef void Probe(Inquiry *inquiry, const Diagnosis *so_far);

/* hunt.c. It meets the solution, and runs the stored cases and then random ones until one fails.
 * The budget is the seconds for the random ones. */
void hunt(Inquiry *inquiry, uint64_t seed, long most_cases, double budget);

/* obstacles.c. `judge` uses the last two. */
Probe look_for_two_answers, check_testability, try_other_problems, repeat_example;
Testability observe_testability(Solution *solution);
const Problem *find_other_problem(const Task *task, Solution *solution, Stop stop);

/* names.c. It does nothing without --own-names. */
Probe settle_names;
/* True if the model with those mistakes gives the game's answer, for some meaning of the names that
 * are not known. */
bool may_give_named_answer(const Task *task, const Theory *theory, const Test *game);

/* more-cases.c */
Probe try_rules, try_catchers, try_random_cases, widen;
/* Runs the ladder's games, rule by rule. It leaves out those that need a rule that a game spoils.
 */
void climb_ladder(Inquiry *inquiry, bool (*spoils_rule)(const Test *game));

/* mistakes.c */
Probe fit_mistakes, fit_nearly;
Signature foresee_with(const Task *task, const Theory *theory, const char *text);

/* shrink.c */
Probe shrink_example;

/* follow.c */
Probe follow_variables;

/* faults.c */
Probe find_faults, check_passed_cases;

/* printed-moves.c */
Probe read_printed_moves;
/* True for a line of the solver's trace that is a move. */
bool is_move(const TraceForm *form, const char *line);

/* == report.c: what the user is told, within one screen and with the finding first == */

/* From now on, the user is told if a run takes long. */
void warn_of_long_runs(const Limits *limits);
/* Shows the first failure, unless the report follows within two seconds. */
void announce_failure(const Solution *solution, const Run *run, long number);
/* The example goes to standard output, and the rest to standard error. */
void print_report(const Diagnosis *diagnosis, const Solution *solution, uint64_t seed);

/* `judge` says these too. */
const char *describe_obstacle(const Obstacle *obstacle, bool is_strict);
const char *point_to_adapters(void);
const char *describe_two_answers(TwoAnswers answers, bool is_strict);
const char *describe_other_problem(const Problem *problem);

/* == details.c: the parts of a report that show the game == */

/* They take at most so many rows. `language` is NULL for a command. */
void add_details(Text *report, const Diagnosis *diagnosis, const Language *language, int rows);
/* A command that traces a case, and needs no file if the shell can do without. */
const char *trace_command(const Task *task, const char *input);

#endif
