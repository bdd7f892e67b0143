#define _POSIX_C_SOURCE 200809L

#include "solution.h"

#include "names.h"
#include "task.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_PROBES = 3 }; /* runs without the files that it takes to show they are not needed */

typedef struct {
	bool on_stdin, in_files, counted;
} Delivery;

static struct {
	bool known;
	const char *folder; /* where it runs; NULL for a command, which runs where the user is */
	Names names;
	Delivery delivery;
	int file_probes;
	bool count_settled, hurried;
	double slowest_right;
} solution;

static void get_to_know(void) {
	static Text source;
	solution.known = true;
	solution.folder = *text_option("folder") ? text_option("folder") : NULL;
	if (solution.folder) {
		load_file(text_option("source"), &source);
		find_names(text_of(&source), text_option("language"), &solution.names);
	}
	solution.delivery = (Delivery){true, solution.names.count > 0, false};
}

static const char *named_file(Path path, int index) {
	return join_path(path, solution.folder, text_of(&solution.names.relative[index]));
}

/* A name that cannot be a file, or is the solution's own, is left alone. */
static void supply_file(int index, const Text *input) {
	Path path;
	named_file(path, index);
	if (strcmp(path, text_option("source")) == 0)
		return;
	unlink(path);
	if (!input)
		return;
	for (char *slash = path + strlen(solution.folder); slash; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		mkdir(path, 0700);
		const bool usable = is_folder(path);
		*slash = '/';
		if (!usable)
			return;
	}
	if (!is_folder(path))
		save_file(path, text_of(input), input->length);
}

/* An answer may have been written over one of the files. */
static void collect_answer(const Text *input, Text *output) {
	Path path;
	for (int i = 0; i < solution.names.count && output->length == 0; i++) {
		if (!is_file(named_file(path, i)) || strcmp(path, text_option("source")) == 0)
			continue;
		load_file(path, output);
		const bool appended = starts_with(text_of(output), text_of(input));
		const size_t skipped = appended ? input->length : 0;
		save_file(path, text_of(output) + skipped, output->length - skipped);
		load_tidied(path, output);
	}
}

/* Takes "#1" from before an answer. True if it was there. */
static bool drop_case_number(Text *output) {
	const char *text = text_of(output) + strspn(text_of(output), " ");
	if (!starts_with(text, "#1") || !strchr(" \t\n:", text[2]))
		return false;
	const size_t skipped = (size_t)(text + 2 + strspn(text + 2, " \t\n:") - output->bytes);
	output->length -= skipped;
	memmove(output->bytes, output->bytes + skipped, output->length + 1);
	return true;
}

static double time_limit(void) {
	const double limit = number_option("time_limit");
	const double brief = 0.3 + 10 * solution.slowest_right;
	return solution.hurried && brief < limit ? brief : limit;
}

void run_trial(Trial *trial, const char *const *command, const char *input, const char *folder) {
	Path output;
	Path errors;
	const Setup setup = {input, join_path(output, task.scratch, "output"),
		join_path(errors, task.scratch, "errors"), folder, time_limit(),
		(long)number_option("memory_limit")};
	trial->run = run_command(command, setup);
	load_tidied(output, &trial->output);
	load_tidied(errors, &trial->errors);
}

/* A runtime with a heap of its own stops itself at the limit. */
static bool ran_out_of_heap(const Trial *trial) {
	const char *errors = text_of(&trial->errors);
	return trial->run.code != 0 &&
		(strstr(errors, "OutOfMemoryError") || strstr(errors, "heap out of memory"));
}

/* Returns true if the output began with a case's number. */
static bool deliver(Trial *trial, Comparison comparison, Delivery delivery) {
	static Text input;
	Path in;
	text_set(&input, delivery.counted ? "1\n" : "");
	text_put(&input, text_of(&trial->input), trial->input.length);
	save_file(join_path(in, task.scratch, "input"), text_of(&input),
		delivery.on_stdin ? input.length : 0);
	for (int i = 0; i < solution.names.count; i++)
		supply_file(i, delivery.in_files ? &input : NULL);

	run_trial(trial, task.command, in, solution.folder);
	if (delivery.in_files)
		collect_answer(&input, &trial->output);
	if (ran_out_of_heap(trial))
		trial->run.ending = OUT_OF_MEMORY;

	const bool numbered = delivery.counted && drop_case_number(&trial->output);
	trial->verdict =
		verdict_of(trial->run, comparison, text_of(&trial->output), text_of(&trial->expected));
	return numbered;
}

/* True if the solution does just the same when its input comes another way. */
static bool does_the_same(const Trial *trial, Comparison comparison, Delivery delivery) {
	static Trial other;
	copy_trial(&other, trial);
	const bool hurried = solution.hurried;
	solution.hurried = solution.slowest_right > 0;
	deliver(&other, comparison, delivery);
	solution.hurried = hurried;
	return other.verdict == trial->verdict &&
		strcmp(text_of(&other.output), text_of(&trial->output)) == 0;
}

static void note(const char *before, const char *name, const char *after) {
	fflush(stdout);
	fprintf(stderr, "note: %s", before);
	print_name(stderr, name);
	fprintf(stderr, "%s\n", after);
}

static void try_counting(Trial *trial, Comparison comparison) {
	static Trial other;
	Delivery counted = solution.delivery;
	counted.counted = true;
	copy_trial(&other, trial);
	const bool numbered = deliver(&other, comparison, counted);
	if (!numbered && (other.verdict != AC || !is_garbled(trial, comparison)))
		return;
	solution.delivery = counted;
	copy_trial(trial, &other);
	note("the solution wants a count of cases first, so it was given one", "",
		"; this problem's judge gives none");
}

static void probe_files(const Trial *trial, Comparison comparison) {
	Delivery bare = solution.delivery;
	bare.in_files = false;
	if (does_the_same(trial, comparison, bare)) {
		solution.file_probes++;
		return;
	}
	solution.file_probes = FILE_PROBES;
	note("the solution opens a file by name (its source has '",
		text_of(&solution.names.relative[0]),
		"'), so the case was put there; a judge gives no such file, and uses standard input and "
		"output");
}

/* A solution that ignores its standard input, and names an absolute path, cannot be judged. */
static void check_absolute_path(const Trial *trial, Comparison comparison) {
	Delivery silent = solution.delivery;
	silent.on_stdin = silent.in_files = false;
	if (does_the_same(trial, comparison, silent)) {
		die("the solution opens '%s', which is outside the scratch folder; use standard input and "
			"output, or a relative name",
			text_of(&solution.names.absolute));
	}
	text_clear(&solution.names.absolute);
}

/* A full disk must not pass for a wrong answer. */
static void check_disk(void) {
	static const char BLOCK[1 << 13];
	Path path;
	save_file(join_path(path, task.scratch, "spare"), BLOCK, sizeof BLOCK);
	unlink(path);
}

void try_solution(Trial *trial, Comparison comparison) {
	if (!solution.known)
		get_to_know();
	deliver(trial, comparison, solution.delivery);
	if (trial->verdict != AC) {
		check_disk();
		if (!solution.count_settled && trial->verdict != MLE)
			try_counting(trial, comparison);
	}
	if (trial->verdict != AC && solution.names.absolute.length > 0)
		check_absolute_path(trial, comparison);
	solution.count_settled = true;

	if (trial->verdict == AC && trial->run.seconds > solution.slowest_right)
		solution.slowest_right = trial->run.seconds;
	const bool answered = trial->verdict == AC || trial->verdict == WA;
	if (answered && solution.delivery.in_files && solution.file_probes < FILE_PROBES)
		probe_files(trial, comparison);
}

void hurry_solution(bool hurried) { solution.hurried = hurried; }

bool is_garbled(const Trial *trial, Comparison comparison) {
	return trial->verdict != AC &&
		(trial->verdict != WA ||
			!is_shaped_like(comparison, text_of(&trial->output), text_of(&trial->expected)));
}

static void copy_text(Text *to, const Text *from) {
	text_clear(to);
	text_put(to, text_of(from), from->length);
}

void copy_trial(Trial *to, const Trial *from) {
	copy_text(&to->input, &from->input);
	copy_text(&to->expected, &from->expected);
	copy_text(&to->output, &from->output);
	copy_text(&to->errors, &from->errors);
	to->run = from->run;
	to->verdict = from->verdict;
}
