/* Reads the command line into Options. */
#include "options.h"

#include "../system/system.h"
#include "options-table.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_SEED = 1, USUAL_BUDGET_SECONDS = 10 };
enum { MOST_SEED_DIGITS = 20, MOST_SECONDS_DIGITS = 6 };

/* == Values == */

static long read_count(const char *name, const char *value) {
	if (!is_digits(value, MOST_COUNT_DIGITS) || *value == '0')
		die("%s must be a whole number from 1 to 999999999, not '%s'", name, value);
	return strtol(value, NULL, 10);
}

/* As 2, 0.5 or .5, with at most MOST_SECONDS_DIGITS on each side of the point. */
static bool is_decimal(const char *value) {
	const char *point = strchr(value, '.');
	if (!point)
		return is_digits(value, MOST_SECONDS_DIGITS);
	const char *whole = kept("%.*s", (int)(point - value), value);
	if (*whole && !is_digits(whole, MOST_SECONDS_DIGITS))
		return false;
	return is_digits(point + 1, MOST_SECONDS_DIGITS);
}

static double read_seconds(const char *name, const char *value) {
	if (!is_decimal(value) || strtod(value, NULL) <= 0)
		die("%s must be a number of seconds above 0, not '%s'", name, value);
	return strtod(value, NULL);
}

static void read_problem(Options *options, const char *name, const char *value) {
	options->problem = find_problem(value);
	if (!options->problem)
		die("%s must be one of %s, not '%s'", name, list_problems(), value);
}

static void read_seed(Options *options, const char *name, const char *value) {
	errno = 0;
	options->seed = strtoull(value, NULL, 10);
	if (!is_digits(value, MOST_SEED_DIGITS) || errno != 0)
		die("%s must be a whole number below 2^64, not '%s'", name, value);
}

static void read_sides(Options *options, const char *name, const char *value) {
	if (strlen(value) != 1 || !strchr("45678", *value))
		die("%s must be from 4 to 8, not '%s'", name, value);
	options->sides = *value - '0';
}

static void read_speech(const char *name, const char *value) {
	if (!equals(value, "ko") && !equals(value, "en"))
		die("%s must be ko or en, not '%s'", name, value);
	set_speech(equals(value, "ko") ? KOREAN : ENGLISH);
}

/* == The options == */

static void turn_on(Options *options, OptionName option) {
	if (option == WITH_HOLDS)
		options->holds = true;
	else if (option == OJ)
		options->oj = true;
	else if (option == PACKAGE)
		options->package = true;
	else if (option == HELP)
		options->help = true;
}

static void set_value(Options *options, OptionName option, const char *value) {
	const char *name = OPTIONS[option].name;
	switch (option) {
	case PROBLEM:
		read_problem(options, name, value);
		break;
	case SEED:
		read_seed(options, name, value);
		break;
	case CASES:
		options->count = read_count(name, value);
		break;
	case BUDGET:
		options->budget = read_seconds(name, value);
		break;
	case TIME_LIMIT:
		options->time_limit = read_seconds(name, value);
		break;
	case MEMORY_LIMIT:
		options->memory_limit = read_count(name, value);
		break;
	case JOBS:
		options->jobs = read_count(name, value);
		break;
	case SIDES:
		read_sides(options, name, value);
		break;
	case RULES:
		options->rules = value;
		break;
	case ENDS_ON:
		options->ends_on = read_count(name, value);
		break;
	case LANG:
		read_speech(name, value);
		break;
	default: /* a switch */
		break;
	}
}

/* An option that is only a switch may still be written as --holds=yes. */
static void check_switch(const char *name, const char *value) {
	List ways_to_say_yes = {0};
	list_add_words(&ways_to_say_yes, "yes true on 1");
	if (!list_has(&ways_to_say_yes, value))
		die("%s takes no value; leave it out to turn it off", name);
}

/* The option that a word such as --seed or --seed=5 names. Exits 2 unless the command takes it. */
static OptionName find_option(const Command *command, const char *word) {
	const char *name = kept("%.*s", (int)strcspn(word, "="), word);
	for (OptionName option = PROBLEM; option < OPTION_NAMES; option++)
		if (takes_option(command, option) && equals(OPTIONS[option].name, name))
			return option;
	die("unexpected '%s'; see --help", word);
}

/* Returns how many arguments the option uses. */
static int read_option(const Command *command, const char *const *arguments, Options *options) {
	const char *word = arguments[0];
	if (equals(word, "-h"))
		word = "--help";
	const OptionName option = find_option(command, word);
	const char *equals_sign = strchr(word, '=');
	const bool is_switch = !OPTIONS[option].value;
	if (is_switch) {
		if (equals_sign)
			check_switch(OPTIONS[option].name, equals_sign + 1);
		turn_on(options, option);
		return 1;
	}
	if (equals_sign) {
		set_value(options, option, equals_sign + 1);
		return 1;
	}
	if (!arguments[1])
		die("%s needs a value", word);
	set_value(options, option, arguments[1]);
	return 2;
}

void read_language(const char *const *arguments) {
	for (; *arguments && !equals(*arguments, "--"); arguments++) {
		const char *value = NULL;
		if (equals(*arguments, "--lang"))
			value = arguments[1];
		if (starts_with(*arguments, "--lang="))
			value = *arguments + strlen("--lang=");
		if (value && (equals(value, "ko") || equals(value, "en")))
			read_speech("--lang", value);
	}
}

Options read_options(const Command *command, const char *const *arguments) {
	Options options = {.seed = USUAL_SEED, .budget = USUAL_BUDGET_SECONDS, .rules = ""};
	while (*arguments && !options.help && !options.solution) {
		if (equals(*arguments, "--") && command->takes_solution) {
			options.solution = arguments + 1;
		} else if (starts_with(*arguments, "-")) {
			const int used = read_option(command, arguments, &options);
			arguments += used;
		} else if (command->solution_needs_no_dashes) {
			options.solution = arguments;
		} else {
			list_add(&options.words, *arguments);
			arguments++;
		}
	}
	return options;
}
