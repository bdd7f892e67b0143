#include "2-check-it-can-be-tested.h"

#include "../base/base.h"
#include "../system/system.h"
#include "1-find-a-failure.h"

#include <string.h>

enum { PAIRS_OF_CASES = 6 }; /* given at once; contests that want several have up to ten */
enum { LONGEST_SHOWN = 24 };

/* Gives it two cases by turns in one run, and sees whether it answers both. */
static bool answers_several_cases(Solution *solution) {
	const Runs *met = solution->met;
	if (met->count < 2 || solution->way.count != NO_COUNT)
		return false;
	Run *joined = allocate(1, sizeof *joined);
	joined->game = met->item[0].game;
	for (int i = 0; i < 2 * PAIRS_OF_CASES; i++)
		text_add(&joined->input, "%s", text_of(&met->item[i % 2].input));
	text_add(&joined->expected, "%s%s", text_of(&met->item[0].expected),
		text_of(&met->item[1].expected));
	run_solution(solution, TO_TRY_OTHER_INPUT, joined, 1, (Stop){0});
	joined->is_numbered = true;
	return starts_rightly(joined);
}

static Symptom commonest_symptom(const Behaviour *behaviour) {
	Symptom commonest = PRINTS_AN_ANSWER;
	for (Symptom symptom = PRINTS_AN_ANSWER; symptom < SYMPTOMS; symptom++)
		if (behaviour->with[symptom] >= behaviour->with[commonest])
			commonest = symptom;
	return commonest;
}

static const char *describe_symptom(Symptom symptom, const Behaviour *behaviour, bool is_strict) {
	static const char *const WORDS[SYMPTOMS] = {
		[PRINTS_AN_ANSWER] = MESSAGE("it prints the same answer whatever the input"),
		[PRINTS_MORE] =
			MESSAGE("it prints more than the answer, and we cannot tell which part is the answer"),
		[PRINTS_NO_ANSWER] =
			MESSAGE("what it prints is not an answer at all, so check your input or output"),
		[PRINTS_NOTHING] =
			MESSAGE("it prints nothing, so the trouble is probably with input or output"),
		[READS_PAST_THE_END] =
			MESSAGE("it reads past the end of the case, and each run gets just one"),
		[EXITS_BADLY] = MESSAGE("its exit status is bad"),
		[ENDS_IN_CRASH] = MESSAGE("it crashes"),
		[FLOODS] = MESSAGE("it prints without end"),
		[HANGS] = MESSAGE("it hangs"),
		[RUNS_OUT_OF_MEMORY] = MESSAGE("it runs out of memory")};
	const bool is_always_the_same = behaviour->outputs.count == 1;
	if (is_always_the_same && (symptom == PRINTS_MORE || symptom == PRINTS_NO_ANSWER))
		return translated(
			"it prints the same whatever the input, so the trouble is probably with input or "
			"output");
	if (symptom == HANGS && is_strict)
		return translated("it hangs, or is too slow for the time limit");
	return translated(WORDS[symptom]);
}

const char *explain_untestable(Solution *solution, Symptom *symptom) {
	const Behaviour *behaviour = &solution->behaviour;
	const bool has_too_few_runs = behaviour->runs < 2;
	const bool may_rightly_not_vary = behaviour->expected.count < 2 && has_any_answer(behaviour);
	if (has_too_few_runs || may_rightly_not_vary || behaviour->answers.count == 2)
		return NULL;
	*symptom = commonest_symptom(behaviour);
	const int count = behaviour->with[*symptom];
	bool wants_several = false;
	if (*symptom != PRINTS_AN_ANSWER)
		wants_several = answers_several_cases(solution);
	if (wants_several)
		*symptom = READS_PAST_THE_END;
	else if (answers_vary(behaviour))
		return NULL;
	return said("cannot test: %s (in %d of %d cases)",
		describe_symptom(*symptom, behaviour, solution->limits.is_strict), count, behaviour->runs);
}

static const char *describe_result(const Run *run, bool is_strict) {
	if (!ends_normally(run))
		return describe_ending(run, is_strict);
	if (run->answer.length == 0)
		return translated("nothing");
	List words = {0};
	list_add_words(&words, kept("%.*s", LONGEST_SHOWN, text_of(&run->answer)));
	const bool is_cut = run->answer.length > LONGEST_SHOWN + strlen("\n");
	const char *ending = is_cut ? "..." : "";
	return kept("'%s%s'", made_safe(list_joined(&words, " ")), ending);
}

const char *describe_two_answers(const Run *first, const Run *second, bool is_strict) {
	return said(
		"the solution gave two answers to one case: %s, and then %s; look for a value that is "
		"never set, or for what depends on time or chance",
		describe_result(first, is_strict), describe_result(second, is_strict));
}

/* A failure with that symptom: the one in hand if it has it, or if no other does. */
static const Run *failure_with(const Study *study, Symptom symptom, const Run *in_hand) {
	if (symptom_of(in_hand) == symptom)
		return in_hand;
	const Samples failures = failures_of(study);
	for (int i = 0; i < failures.count; i++)
		if (symptom_of(failures.item[i]->failure) == symptom)
			return failures.item[i]->failure;
	return in_hand;
}

bool explain_if_untestable(Study *study, Finding *finding) {
	Symptom symptom = SYMPTOMS;
	look_for_two_answers(study);
	const char *line = explain_untestable(study->solution, &symptom);
	if (!line)
		return false;
	remark(finding, line);
	finding->run = failure_with(study, symptom, finding->run);
	const bool may_be_in_its_moves =
		symptom == ENDS_IN_CRASH || symptom == HANGS || symptom == PRINTS_AN_ANSWER;
	finding->is_brief = !may_be_in_its_moves;
	return true;
}

bool explain_if_it_reads_on(Study *study, Finding *finding) {
	Symptom symptom = SYMPTOMS;
	const char *line = explain_untestable(study->solution, &symptom);
	if (!line || symptom != READS_PAST_THE_END)
		return false;
	remark(finding, line);
	return true;
}

bool explain_if_unsteady(Study *study, Finding *finding) {
	Solution *solution = study->solution;
	const Run *other = find_other_result(solution, finding->run);
	if (!other)
		return false;
	const char *sentence = describe_two_answers(finding->run, other, solution->limits.is_strict);
	if (other->verdict != AC && has_two_right_answers(&solution->behaviour)) {
		if (finding->remarks.count == 0)
			remark(finding, sentence);
		return false;
	}
	*finding = new_finding(finding->run, finding->number);
	finding->is_brief = true;
	remark(finding, sentence);
	return true;
}
