#include "report.h"

#include "../../base/base.h"
#include "../../games/games.h"
#include "../../system/system.h"
#include "details.h"

#include <string.h>

enum { SCREEN_ROWS = 23 }; /* the shell's prompt takes the last */
enum { ANSWER_LINES = 3, PICTURE_WIDTH = 36 };
enum { MOST_NAMED_RUNGS = 2 }; /* of a broken rule */

static const double NOTABLY_SLOW = 1;
/* A report takes a few hundred runs. It is late after two seconds, and sure to be with such runs.
 */
static const double LATE_SECONDS = 2;
static const double SURELY_LATE_RUN = 0.2;

/* == The finding == */

static const char *describe_case(const Task *task, const char *input) {
	if (task->game->describe)
		return task->game->describe(input);
	if (count_lines(input) == 1)
		return kept("'%.*s'", line_length(input), input);
	return said("%d lines long", count_lines(input));
}

static void add_heading(Text *report, const Study *study, const Finding *finding) {
	const char *problem = name_problem(study->task.problem);
	const char *size = describe_case(&study->task, text_of(&finding->run->input));
	const Verdict verdict = finding->run->verdict;
	const long number = finding->number;
	const bool is_only_status = finding->is_brief && symptom_of(finding->run) == EXITS_BADLY;
	if (verdict == MLE)
		add_sentence(report,
			said("too much memory (MLE) on case %ld; the smallest found is %s (%s)", number, size,
				problem));
	else if (verdict == TLE)
		add_sentence(
			report, said("hang on case %ld; the smallest found is %s (%s)", number, size, problem));
	else if (finding->run->result.ending == FLOODED)
		add_sentence(report, said("endless output on case %ld (%s)", number, problem));
	else if (verdict == RE && !is_only_status)
		add_sentence(report,
			said("crash on case %ld; the smallest found is %s (%s)", number, size, problem));
	else if (verdict == RE)
		add_sentence(report, said("bad exit status on case %ld (%s)", number, problem));
	else
		add_sentence(report,
			said("wrong answer on case %ld; the smallest found is %s (%s)", number, size, problem));
}

/* A short output stands on one line. */
static const char *in_brief(const Text *output) {
	if (output->length == 0)
		return translated("nothing");
	Text lines = {0};
	add_last_lines(&lines, "", text_of(output), ANSWER_LINES);
	const char *without_last_end = kept("%.*s", (int)lines.length - 1, text_of(&lines));
	text_free(&lines);
	return replaced(without_last_end, "\n", " / ");
}

/* Of two pictures, only the first lines that differ. */
static void add_pictures(Text *report, const Run *run) {
	const char *ours = text_of(&run->expected);
	const char *yours = text_of(&run->output);
	if (run->prints_more)
		yours = text_of(&run->answer);
	const char *heading = translated("expected:");
	text_add(report, "     %s%*s%s\n", heading, PICTURE_WIDTH - width_of(heading, strlen(heading)),
		"", translated("yours:"));
	int shown = 0;
	for (int line = 1; (*ours || *yours) && shown < ANSWER_LINES; line++) {
		if (!start_with_same_line(ours, yours)) {
			text_add(report, " %2d  %-*s", line, PICTURE_WIDTH, first_line(ours));
			text_add(report, "%s\n", shortened(first_line(yours), PICTURE_WIDTH - 1));
			shown++;
		}
		ours = next_line(ours);
		yours = next_line(yours);
	}
}

static void add_answers(Text *report, const Study *study, const Run *run) {
	if (run->verdict == WA && count_lines(text_of(&run->expected)) > ANSWER_LINES) {
		add_pictures(report, run);
		return;
	}
	const char *ending = "";
	if (!ends_normally(run))
		ending = kept(" (%s)", describe_ending(run, study->solution->limits.is_strict));
	add_sentence(report, said("expected: %s", in_brief(&run->expected)));
	add_sentence(report, said("yours:    %s%s", in_brief(&run->output), ending));
	const char *reading = describe_reading(run);
	if (reading)
		add_sentence(report, reading);
}

/* == The ladder == */

/* A rule's name is English in every language, since its parts and files go by it. */
static const char *name_rule(const Rule *rule) {
	if (speaks_korean())
		return kept("%s(%s)", rule->name, translated(rule->name));
	return rule->name;
}

static const char *list_rules(const Task *task, const Climb *climb, Standing standing) {
	List names = {0};
	for (int rule = 0; rule < MOST_RULES; rule++)
		if (climb->rule[rule].standing == standing)
			list_add(&names, name_rule(&task->game->ladder->rules[rule]));
	return list_joined(&names, ", ");
}

static void add_broken_rules(Text *report, const Task *task, const Climb *climb) {
	for (int index = 0; index < MOST_RULES; index++) {
		const RuleResult *result = &climb->rule[index];
		if (result->standing != BREAKS)
			continue;
		const Rule *rule = &task->game->ladder->rules[index];
		const char *says = translated(rule->says);
		if (result->wrong_rungs.count == 0 || result->wrong_rungs.count > MOST_NAMED_RUNGS)
			add_sentence(report,
				said("breaks: %s: %s (wrong in %d of %d games)", name_rule(rule), says,
					result->wrong, result->games));
		else
			add_sentence(report,
				said("breaks: %s: %s (wrong in %d of %d games: %s)", name_rule(rule), says,
					result->wrong, result->games, list_joined(&result->wrong_rungs, ", ")));
	}
}

static void add_other_rules(Text *report, const Task *task, const Climb *climb) {
	const char *holding = list_rules(task, climb, HOLDS);
	const char *untried = list_rules(task, climb, UNTRIED);
	if (*holding)
		add_sentence(report, said("holds: %s", holding));
	if (*untried)
		add_sentence(report, said("untried: %s", untried));
}

static void add_causes(Text *report, const Task *task, const Theory *cause) {
	for (int i = 0; i < cause->count; i++)
		add_sentence(report, said("likely cause: %s", cause_of(task, cause->mistake[i])));
	if (cause->count == 1 && cause->mistake[0]->if_alone)
		add_sentence(report, translated(cause->mistake[0]->if_alone));
}

static void add_notes(Text *report, const Solution *solution) {
	if (solution->pace.slowest > NOTABLY_SLOW && !solution->limits.is_strict)
		note(
			"the solution is slow: one case took %.1f seconds; give --time-limit to make that a "
			"failure",
			solution->pace.slowest);
	take_notes(report);
}

/* == Whole reports == */

static void add_spots(Text *report, const Study *study, const Spots *spots) {
	for (int i = 0; i < spots->count; i++)
		add_sentence(report, describe_spot(&study->solution->program, spots->item[i]));
}

void announce_failure(const Study *study, const Run *run, long number) {
	const Pace *pace = &study->solution->pace;
	Text lines = {0};
	add_sentence(
		&lines, said("case %ld fails; looking for a smaller one, and for the cause", number));
	add_answers(&lines, study, run);
	const bool is_surely_late = pace->has_hung || pace->slowest > SURELY_LATE_RUN;
	tell_after(is_surely_late ? 0 : LATE_SECONDS, text_kept(&lines));
}

static void print_report(Text *report) {
	show_progress("");
	fflush(stdout);
	print_text(text_of(report), stderr);
	text_free(report);
}

static void write_finding(
	Text *report, const Study *study, const Finding *finding, const Text *notes) {
	text_clear(report);
	add_heading(report, study, finding);
	add_answers(report, study, finding->run);
	if (finding->values)
		add_sentence(report, finding->values);
	add_spots(report, study, &finding->spots);
	add_broken_rules(report, &study->task, &finding->climb);
	add_causes(report, &study->task, &finding->cause);
	for (int i = 0; i < finding->remarks.count; i++)
		add_sentence(report, finding->remarks.item[i]);
	add_other_rules(report, &study->task, &finding->climb);
	text_add(report, "%s", text_of(notes));
}

/* Nobody is accused unless the solver and the plain model agree. */
static void confirm(const Task *task, const Run *failure) {
	Text answer = {0};
	ask_solver_about(task->variant.header, "--strict", text_of(&failure->input), &answer);
	if (!equals(text_of(&answer), text_of(&failure->expected)))
		die("the solver and the plain model disagree; this is a fault in the tools");
	text_free(&answer);
}

/* What was said earlier is on the same screen. If room is short, only the first spot is kept. */
void report_finding(const Study *study, const Finding *finding) {
	confirm(&study->task, finding->run);
	const int rows = SCREEN_ROWS - close_news();
	Text report = {0};
	Text notes = {0};
	Finding shown = *finding;
	add_notes(&notes, study->solution);
	write_finding(&report, study, &shown, &notes);
	while (count_rows(text_of(&report)) > rows && shown.spots.count > 1) {
		shown.spots.count--;
		write_finding(&report, study, &shown, &notes);
	}
	text_free(&notes);
	add_details(&report, study, &shown, rows - count_rows(text_of(&report)));

	show_progress("");
	/* The case comes first, so that the report stays in view. */
	print_text(text_of(&finding->run->input), stdout);
	print_report(&report);
}

void report_clearance(const Study *study, const Finding *finding, long tried, uint64_t seed) {
	const long stored = tried < study->stored.count ? tried : study->stored.count;
	Text report = {0};
	add_sentence(&report,
		said("no mistake found in %ld cases (%s, seed %llu): %ld stored and %ld random "
			 "cases",
			tried, name_problem(study->task.problem), (unsigned long long)seed, stored,
			tried - stored));
	if (tried < study->stored.count)
		add_sentence(&report,
			said("but --count cut the stored cases short: %ld of %d were not tried",
				study->stored.count - tried, study->stored.count));
	if (finding->spots.count > 0)
		add_sentence(&report,
			said(
				"the answers are right, but a build with checks finds undefined behaviour, which a "
				"judge may not let pass"));
	add_spots(&report, study, &finding->spots);
	add_other_rules(&report, &study->task, &finding->climb);
	add_notes(&report, study->solution);
	print_report(&report);
}
