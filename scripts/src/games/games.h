/* The games. To the layers above, a game is a row of functions and tables, and its cases and
 * answers are text. */
#ifndef GAMES_H
#define GAMES_H

#include "../system/system.h"
#include "model.h"

/* == A game's row ==
 * Each is in the file that is named for its game. */

/* What it takes to follow a solution's variables through a game. */
typedef struct {
	/* Lone pieces step in all four directions, and then gather. Its first piece is off the
	 * diagonal, and it has more pieces than a table of directions has entries. In its first turn a
	 * piece steps onto a cell that another has left. */
	const char *easy_case;
	Course (*play_out)(const Variant *variant, const char *text);
	uint32_t rules_of_the_end; /* a bit for each of the ladder's rules that moves no piece */
	const char *ending_rule; /* the one of those that says when a game is over */
	Slips slips_of_the_end; /* all that move no piece wrongly */
} Following;

typedef struct {
	const char *name;
	const char *says;
	bool is_scale; /* it is about how large or long a game is, so its games need many others */
} Rule;

/* One situation of a rule, and the stored games that try it. */
typedef struct {
	int rule;
	const char *part; /* as "top" in edge/top */
	int situation;
	/* Its games must show this in each place of the situation. With 0 it has no games, and only
	 * keeps the situation out of those of earlier rules. */
	Slips slip;
	const char *only_under; /* a condition */
} Rung;

enum { MOST_BOARDS = 3 };

typedef struct {
	const Rule *rules; /* the most basic first, up to one with no name */
	const Rung *rungs; /* up to one with no part */
	const Slips *other_slips; /* up to 0; a rung's games should show each of these too */
	int most_moves; /* in a game of a rule that is not one of scale */
	/* Adds a short case that may well suit that rung. */
	void (*draft)(const Variant *variant, Random *random, const Rung *rung, Text *text);
	/* Optional: an earlier rule's games may have these, to show what no other game can. */
	Situations tolerated;
	/* Optional: a rung's slip that happens in some move before the situation that shows it. */
	Slips early_slips;
	int boards[MOST_BOARDS]; /* optional: the sides of each board that has games of its own */
} Ladder;

/* Games that follow each way across a board to its end. A list of stations for each route
 * can be wrong in just one, and if the names belong to routes too, only its length shows that. */
typedef struct {
	void (*add)(const Variant *variant, List *games);
	/* Under --own-names they count as ladder games, of the rungs whose games have these names. The
	 * second is for those that join the rim, unless names belong to routes. */
	const char *count_as, *joiners_count_as;
	Situations joining;
} Tours;

/* How a solution's own trace is matched with the solver's. */
typedef struct {
	const char *keys[3]; /* the fields that say which move a line is */
	bool keys_are_unique;
	const char *idle[3]; /* marks of a move that a solution may well leave out */
	const char *counted[6]; /* fields that a solution may count from 0 */
	const char *named_field, *names[5]; /* a field that a solution may print as a number, from 1 */
	const char *format, *values; /* for a line that a solution could print */
	const char *list; /* the last of the values, if that is a list of numbers */
	const char *legend; /* explains those values */
} TraceForm;

enum { ANY_SIZE = -1 }; /* in place of a level */

typedef struct {
	const char *name; /* its header's first word */
	Model *play; /* it is called play_NAME */
	const char *model_files; /* of this folder, which a package's programs need for it */

	/* The commonest first, up to one with no slips. */
	const Mistake *mistakes;
	/* Optional: more, which have no fixed cause; and the cause of one. */
	const Mistake *(*list_edits)(void);
	const char *(*explain_edit)(const Mistake *edit);

	/* A search has no ladder, and its answers are totals. If no mistake fits, its suspects are
	 * named. */
	const Ladder *ladder;
	const char *suspects;

	/* Adds a case. Levels from 0 to levels - 1 give small cases, the smallest first. Users keep
	 * seeds, so what one gives at ANY_SIZE must never change. */
	void (*generate)(const Variant *variant, Random *random, int level, Text *text);
	int levels;
	/* Optional: prints a case for the solver itself, in any form that it reads. What a seed gives
	 * must never change here either. */
	void (*print_workload)(const Variant *variant, Random *random);
	int random_checks; /* how many random cases it takes to expose a cause that only nearly fits */
	/* Adds a case that is much like another. It need not be legal. */
	void (*vary)(const Variant *variant, Random *random, const char *text, Text *varied);
	/* Optional: adds a stored case as this variant's solutions get it. False if they do not. */
	bool (*adapt)(const Variant *variant, const char *text, Text *adapted);

	/* Shrinking. `simplify` adds the step-th variation, or is false after the last. */
	long (*size)(const Variant *variant, const char *text);
	bool (*simplify)(const char *text, int step, Text *simpler);
	const char *(*describe)(const char *text); /* optional */

	bool is_script; /* a case lasts until the next header, or `restart` */
	long (*case_lines)(const char *text); /* of the first case in the text; not for a script */
	bool may_count_lines; /* some solutions want to be told first how many lines their input has */
	bool reads_header; /* a solution's input starts with it */
	int cases_per_run, answer_lines;
	Comparison comparison;
	/* True if a line that extract_answer gives could be part of some answer. */
	bool (*could_be_answer)(const char *line);

	TraceForm trace;
	const Following *following; /* optional */
	const Tours *tours; /* for a game with stations, which a solution may name in its own way */
	/* Optional: the board after so many moves, where the solver draws only whole turns. */
	void (*draw)(const Variant *variant, const char *text, int moves, Text *picture);

	/* Optional: the settings that --rules may give, as "key=usual|other" or "key=LOW..HIGH". A game
	 * with these also takes --sides and --holds. */
	const char *house_rules[6];
} Game;

static inline bool has_ladder(const Game *game) { return game->ladder != NULL; }

static inline bool has_stations(const Game *game) { return game->tours != NULL; }

/* The level of its largest small cases, or ANY_SIZE if it has no levels. */
static inline int top_level(const Game *game) {
	return game->levels > 0 ? game->levels - 1 : ANY_SIZE;
}

/* == variations.c: changes to the text of a case == */

/* Adds the text less some of its lines, from `first` on: long runs at first, then single
 * lines. False once `step` is past the last way. */
bool drop_lines(const char *text, int first, int step, Text *shorter);
/* Adds the text with one line put in, taken out or changed. `line` ends with its line end. */
void vary_lines(Random *random, const char *text, const char *line, Text *varied);

/* Ready-made fields. This size is the number of lines, then the sum of the digits. */
long size_in_lines(const Variant *variant, const char *text);
long one_line(const char *text);
bool is_whole_number(const char *line);

/* Is offered each variation of the best case so far, and then NULL. Returns a new best, or NULL. */
typedef const char *Chooser(void *context, const char *variation);

/* Cuts parts away from a case until the chooser takes no more. Returns the last that it took. */
const char *cut_down(const Game *game, const char *text, Chooser *choose, void *context);

/* == own-names.c: a solution's own names for the stations of a yut board == */

enum { LONGEST_OWN_NAME = 30 }; /* that is shown */

/* What a solution calls a station, on a board with so many sides. */
typedef struct {
	int sides;
	const char *word, *station;
	const char *game; /* the shortest that it has passed with a piece there, or NULL */
} Name;

typedef struct {
	int count;
	Name *item;
	bool has_end; /* some right answer has had a piece there */
	bool is_settled; /* no more are learnt, so any other name may stand for any station */
} Names;

/* A case, and two answers to it. */
typedef struct {
	const char *text, *ours, *yours;
} Answers;

void add_name(Names *names, Name name);
/* NULL if it is not there. */
Name *find_name(const Names *names, int sides, const char *word);
/* Each word of yours but start and end that says where a piece is, with ours for that piece. None
 * if the answers differ in form. */
Names list_names_in(Answers answers);

/* As a solution has that keeps a list for each route. */
bool has_more_names_than_stations(const Names *names);

/* Replaces the text with your answer in our names. */
void translate_names(const Names *names, Answers answers, Text *translated);
/* From an answer that is right. True if it has a new name. */
bool learn_names(Names *names, Answers answers);

/* Some lines of ours, with the solution's name beside each station that has one. */
const char *with_own_names(const Names *names, Answers answers, const char *lines, bool is_brief);
/* Each of these two is about a wrong answer, and gives NULL if its names are not the trouble. The
 * first is for a solution that should use ours. */
const char *find_foreign_name(Answers answers);
const char *describe_misused_name(const Names *names, Answers answers);

/* == problems.c: the one table of problems, and a problem as the user asked for it == */

typedef struct {
	const char *id; /* the folder of inputs/ with that name holds its stored cases */
	const char *other_ids[4];
	const Game *game;
	const char *header;
	const char *title;
	/* Of its submission: sections of solver.c, then files of scripts/submissions/. */
	const char *parts[8];
} Problem;

/* Up to one with no ID. */
extern const Problem PROBLEMS[];

const Problem *default_problem(void);

/* By any of its IDs, in any letter case. NULL if there is none. */
const Problem *find_problem(const char *id);
/* As "problem 17837", in the user's language. */
const char *name_problem(const Problem *problem);
/* The first ID of each, with commas between. */
const char *list_problems(void);
/* The game whose header starts this line, or NULL. */
const Game *game_of_header(const char *line);

typedef struct {
	const Problem *problem;
	const Game *game;
	Variant variant;
	Names *names; /* that have been learnt so far; NULL if the solution uses ours */
} Task;

typedef struct {
	int count;
	Task item[MOST_BOARDS];
} Tasks;

Task task_of(const Problem *problem);
/* One for each board that has a ladder of its own, or else just the task. */
Tasks split_by_board(const Task *task);
/* True if no option has changed the task's cases. */
bool is_usual(const Task *task);

/* Plays a case rightly. False unless the text is exactly one legal case. */
bool solve(const Task *task, const char *text, Text *answer);
bool is_legal(const Task *task, const char *text);
long size_of_case(const Task *task, const char *text);

/* The mistakes that can be made in this task: those with names, and then any edits. */
typedef struct {
	int count, named;
	const Mistake **item;
} Mistakes;

Mistakes list_mistakes(const Task *task);
/* In the user's language. */
const char *cause_of(const Task *task, const Mistake *mistake);

/* == foresight.c: what a model says of a case == */

enum { MOST_RULES = 32, MOST_RUNGS = 80 };
enum { NO_HURRY = INT32_MAX }; /* as a watch's patience */

typedef uint32_t RuleSet; /* a bit for each */

#define RULE(index) ((RuleSet)1 << (index))

/* Stands for how a program does on a case. Two do the same if their signatures are equal. */
typedef uint64_t Signature;

enum { NOT_RUN = 0, ANYTHING = 1 }; /* the second is for what a model cannot foresee */

Signature signature_of_answer(const char *answer);
Signature signature_of_hang(void);
Signature signature_of_crash(void);
/* An illegal case gives ANYTHING if the watch has no mistakes. With mistakes, the case must be
 * legal. */
Signature foresee(const Task *task, const char *text, Watch *watch);
/* True if a solution with that mistake is sure to get the case wrong. */
bool exposes(
	const Task *task, const char *text, Signature right, const Mistake *mistake, int patience);

bool has_games(const Task *task, const Rung *rung);
/* As in "edge/top". */
const char *name_rung(const Task *task, const Rung *rung);
/* The rules of a game with these situations. */
RuleSet rules_needed(const Task *task, Situations situations);
RuleSet rules_of_scale(const Task *task);
/* A watch's patience for the games of a rule, which are short unless it is a rule of scale. */
int patience_for_rule(const Ladder *ladder, int rule);
/* Each of these two is NONE for an empty set. */
int first_rule(RuleSet rules);
int last_rule(RuleSet rules);
int count_bits(uint64_t bits);

/* == cases.c: lists of cases == */

typedef struct {
	const char *name, *text;
	const Rung *rung; /* that it was picked for, or NULL */
} Case;

typedef struct {
	int count;
	Case *item;
} Cases;

bool has_case(const Cases *cases, const char *text);
/* Unless it has one with the same text. The strings are copied. */
void add_case(Cases *cases, const char *name, const char *text, const Rung *rung);
/* The same, but adapted to the task's variant, and only if it is legal there. */
void add_if_it_suits(const Task *task, const char *name, const char *text, Cases *cases);
Cases cases_that_suit(const Task *task, const Cases *all);

/* Of the longest case. */
int count_most_lines(const Cases *cases);

/* Writes NAME.in for each, and its answer under that suffix. */
void write_cases(const Task *task, const Cases *cases, const char *folder, const char *suffix);

/* The name of a rung's games, without their number. */
const char *name_games_of(const Task *task, const Rung *rung);
bool names_a_ladder_game(const char *name);
/* The rung that a case of this name was picked for, or NULL. */
const Rung *rung_of(const Task *task, const char *name);

/* Walks through a plain form, a case at a time. */
typedef struct {
	const char *at;
	Text header; /* in force */
	const Game *game;
	Text text; /* the case, as a solution reads it */
} Splitter;

void start_splitting(Splitter *splitter, const char *plain, const char *header);
/* Puts the next case in its `text`. False if there is none. */
bool split_next(Splitter *splitter);
void free_splitter(Splitter *splitter);

/* == stored-cases.c: a problem's folder of inputs/ == */

const char *stored_folder(const Problem *problem);

/* The files hold ladder games for a problem as it usually is. For another board or other house
 * rules, a short seeded search picks them afresh. */
Cases load_stored_cases(const Task *task);
/* Only a few: the games of the first rules, if there is a ladder. */
Cases load_first_cases(const Task *task);
/* The games of the first rule, and then the others; in each group the smallest first. */
void sort_cases(const Task *task, Cases *cases);

/* == pick-games.c: the seeded search for a ladder's games ==
 * `effort` is how many cases it tries; it tries several times as many while some rung has no game.
 */

enum { SHORT_SEARCH = 12000 }; /* it takes its games as it finds them, since a user is waiting */

/* For each rung, short games that need its rule and no later one, and whose answers change under
 * as many slips in its situation as possible. `known` are where the search starts. A game is
 * never one of those, unless that is a ladder game itself. */
Cases pick_ladder_games(const Task *task, const Cases *known, int effort);

/* == ask-solver.c: the solver itself == */

enum { BAD_INPUT_STATUS = 1, BAD_USAGE_STATUS = 2 }; /* of the solver */

/* The command that runs the solver on this task, as a user would type it. */
const char *solver_command(const Task *task);

/* Runs the solver on some files under a header, and gives its output if it succeeds. `options` are
 * words. `paths` ends with NULL, and a first path of "-" stands for the scratch file "question". */
Result try_solver(const char *header, const char *options, const char *const *paths, Text *output);
/* Passes on the message with which it refuses a file. */
void show_refusal(const char *header, const char *options, const char *const *paths);
/* Does the first; and if that fails, does the second and exits 2. */
void ask_solver(const char *header, const char *options, const char *const *paths, Text *output);
void ask_solver_about(const char *header, const char *options, const char *text, Text *output);
/* True if the solver reads the whole file, and finds a case in it. */
bool holds_cases(const char *header, const char *path);

#endif
