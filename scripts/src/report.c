/* Explains a failure on standard error, and prints its case on standard output. */
#include "hunt.h"
#include "task.h"

#include <string.h>

enum { FEW_MOVES = 16, ERROR_LINES = 8, OUTPUT_LINES = 40 };

/* How a language prints a line of values to standard error. */
static const struct {
	const char *language, *start, *middle, *end;
} PRINTING[] = {
	{"c", "fprintf(stderr, \"", "\\n\", ", ");"},
	{"cpp", "fprintf(stderr, \"", "\\n\", ", ");"},
	{"java", "System.err.printf(\"", "%n\", ", ");"},
	{"py", "print(\"", "\" % (", "), file=sys.stderr)  # needs import sys"},
	{"js", "console.error(\"", "\", ", ");"},
};

static void suggest_trace_line(void) {
	const TraceForm *form = &task.game->trace;
	if (!form->format)
		return;
	fputs(
		"to find your first wrong move, print this to standard error after each move, as --trace "
		"does:\n  ",
		stderr);
	for (int i = 0; i < COUNT(PRINTING); i++) {
		if (strcmp(PRINTING[i].language, text_option("language")) == 0) {
			fprintf(stderr, "%s%s%s%s%s\n", PRINTING[i].start, form->format, PRINTING[i].middle,
				form->values, PRINTING[i].end);
			return;
		}
	}
	fprintf(stderr, "%s with %s\n", form->format, form->values);
}

static void print_answer(const char *label, const Text *answer, const char *remark) {
	const char *text = answer->length > 0 ? text_of(answer) : "nothing";
	if (count_lines(text) > 1) {
		fprintf(stderr, "%s%s\n", label, remark);
		print_lines(stderr, "  ", text, OUTPUT_LINES);
		return;
	}
	const size_t length = strcspn(text, "\n");
	fprintf(stderr, "%-10s", label);
	print_safely(stderr, text, length < 200 ? length : 200);
	fprintf(stderr, "%s\n", remark);
}

static void print_finding(const Trial *failure, long number) {
	static const char *const FINDINGS[VERDICTS] = {
		[MLE] = "too much memory (MLE)", [RE] = "crash", [TLE] = "hang", [WA] = "wrong answer"};
	static Text words;
	if (task.game->describe)
		task.game->describe(text_of(&failure->input), &words);
	else
		text_add(&words, "%d line%s long", count_lines(text_of(&failure->input)),
			*next_line(text_of(&failure->input)) ? "s" : "");
	fprintf(stderr, "%s on case %ld; the smallest found is %s\n", FINDINGS[failure->verdict],
		number, text_of(&words));

	text_clear(&words);
	if (failure->verdict != WA)
		text_add(&words, " (%s)", describe_ending(failure->run));
	print_answer("expected:", &failure->expected, "");
	print_answer("yours:", &failure->output, text_of(&words));
}

static void print_board_and_moves(const Trial *failure, const char *trace) {
	static Text picture;
	if (task.game->draw) {
		task.game->draw(&task.rules, text_of(&failure->input), 0, &picture);
		fprintf(stderr, "the board:\n%s", text_of(&picture));
	}
	const char *end = trace;
	while (*end == ' ')
		end = next_line(end);
	text_clear(&picture);
	text_put(&picture, trace, (size_t)(end - trace));
	if (count_lines(text_of(&picture)) <= FEW_MOVES + 1)
		fprintf(stderr, "the moves:\n%s", text_of(&picture));
}

/* A command that needs no file. */
static void print_trace_command(const char *input) {
	fputs("to see every move:\n  printf '", stderr);
	for (; *input; input++)
		fprintf(stderr, *input == '\n' ? "\\n" : "%c", *input);
	fprintf(stderr, "' | %s --trace\n", text_option("solver_command"));
}

void report(const Trial *failure, long number, Diagnosis diagnosis) {
	static Text trace;
	ask_solver_about((const char *[]){"--trace", NULL}, text_of(&failure->input), &trace);
	print_finding(failure, number);
	const bool garbled = failure->verdict == WA && is_garbled(failure, task.game->comparison);
	if (diagnosis.named)
		fprintf(stderr, "likely cause: %s\n", diagnosis.named->cause);
	else if (number == 1 && failure->verdict != MLE)
		fputs(
			"this fails the first and simplest case, so the trouble is probably with input or "
			"output\n",
			stderr);
	if (garbled && failure->output.length > failure->expected.length)
		fputs("you print more than the answer; is there debugging output left?\n", stderr);

	print_board_and_moves(failure, text_of(&trace));
	if (failure->errors.length > 0) {
		fputs("the end of your standard error:\n", stderr);
		print_last_lines(stderr, "  ", text_of(&failure->errors), ERROR_LINES);
	}
	if (!report_first_different_move(failure, text_of(&trace)) && !diagnosis.named)
		suggest_trace_line();
	print_trace_command(text_of(&failure->input));
	fputs(text_of(&failure->input), stdout);
}
