/* What the options mean: a problem, a task, and limits. */
#include "../system/system.h"
#include "options-table.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_MEGABYTES = 512, MOST_USUAL_JOBS = 16 };

/* == House rules ==
 * A game gives the form of each as KEY=USUAL|OTHER, or as KEY=LEAST..MOST. */

typedef enum { BAD_VALUE, USUAL_VALUE, OTHER_VALUE } ValueKind;

/* What follows the '=' of a form, or of a rule. */
static const char *after_key(const char *rule) { return strchr(rule, '=') + 1; }

static ValueKind kind_of_value(const char *choices, const char *value) {
	const char *bar = strchr(choices, '|');
	if (bar) {
		if (equals(value, kept("%.*s", (int)(bar - choices), choices)))
			return USUAL_VALUE;
		return equals(value, bar + 1) ? OTHER_VALUE : BAD_VALUE;
	}
	if (!is_digits(value, MOST_COUNT_DIGITS))
		return BAD_VALUE;
	const long number = strtol(value, NULL, 10);
	const long least = strtol(choices, NULL, 10);
	const long most = strtol(strrchr(choices, '.') + 1, NULL, 10);
	if (number < least || number > most)
		return BAD_VALUE;
	return OTHER_VALUE;
}

/* The first of the user's rules that has the key of that form, or NULL. */
static const char *find_rule(const List *rules, const char *form) {
	const char *key = kept("%.*s", (int)(after_key(form) - form), form);
	for (int i = 0; i < rules->count; i++)
		if (starts_with(rules->item[i], key))
			return rules->item[i];
	return NULL;
}

/* The header, with the house rules that are not the usual ones, in the game's order. */
static const char *header_with(const Problem *problem, const char *rules) {
	List words = {0};
	List forms = {0};
	List header = {0};
	list_add_words(&words, replaced(rules, ",", " "));
	list_add_all(&forms, problem->game->house_rules);
	list_add(&header, problem->header);
	int understood = 0;
	for (int i = 0; i < forms.count; i++) {
		const char *rule = find_rule(&words, forms.item[i]);
		if (!rule)
			continue;
		const ValueKind kind = kind_of_value(after_key(forms.item[i]), after_key(rule));
		if (kind != BAD_VALUE)
			understood++;
		if (kind == OTHER_VALUE)
			list_add(&header, rule);
	}
	if (understood < words.count)
		die("--rules must be some of %s, each at most once, not '%s'", list_joined(&forms, " "),
			rules);
	return list_joined(&header, " ");
}

/* == The task == */

const char *only_word(const Options *options) {
	if (options->words.count != 1)
		die("unexpected '%s'; see --help", list_joined(&options->words, " "));
	return options->words.item[0];
}

const Problem *problem_from(const Options *options) {
	if (options->problem)
		return options->problem;
	return default_problem();
}

Task task_from(const Options *options, const Problem *problem) {
	const bool changes_the_game = options->sides || options->holds || *options->rules;
	if (changes_the_game && !problem->game->house_rules[0])
		die("--sides, --holds and --rules are for --problem yutnori");
	Task task = task_of(problem);
	task.variant = (Variant){header_with(problem, options->rules), options->sides, options->holds};
	return task;
}

/* == Limits == */

static int count_jobs(const Options *options) {
	if (options->jobs > MOST_PROCESSES)
		return MOST_PROCESSES;
	if (options->jobs > 0)
		return (int)options->jobs;
	const int cores = count_cores();
	if (cores > MOST_USUAL_JOBS)
		return MOST_USUAL_JOBS;
	if (cores < 1) /* the system does not say */
		return 1;
	return cores;
}

Limits limits_from(const Options *options, double seconds) {
	Limits limits = {.seconds = seconds, .megabytes = USUAL_MEGABYTES, .jobs = count_jobs(options)};
	if (options->time_limit > 0) {
		limits.seconds = options->time_limit;
		limits.is_strict = true;
	}
	if (options->memory_limit > 0)
		limits.megabytes = options->memory_limit;
	return limits;
}
