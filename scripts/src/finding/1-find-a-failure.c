#include "1-find-a-failure.h"

#include "../games/games.h"
#include "../system/system.h"

#include <string.h>

enum { RUNS_FOR_A_JOB = 8 }; /* between two looks at the clock and the count */
enum { MOST_EVIDENCE = 300 }; /* passed cases that are remembered */

static const double LOOKING_SECONDS = 3; /* for two different answers */
static const double LONG_RUN_SECONDS = 3;

void warn_of_long_runs(const Limits *limits) {
	Text line = {0};
	add_sentence(&line,
		said("a case has been running for %g seconds; it may run for %g", LONG_RUN_SECONDS,
			limits->seconds));
	tell_if_a_run_takes(LONG_RUN_SECONDS, text_kept(&line));
}

/* The index of the first sample that catches a mistake, or NONE. */
static int find_catcher(const Task *task, const Samples *samples, const Mistake *mistake) {
	for (int i = 0; i < samples->count; i++)
		if (exposes(task, samples->item[i]->text, samples->item[i]->right, mistake, NO_HURRY))
			return i;
	return NONE;
}

/* The simplest comes first. Then, for each mistake from the commonest on, comes the smallest
 * case that catches it, unless an earlier one does. Returns how many it has placed. */
static int order_by_catch(const Task *task, Samples *samples) {
	const Mistakes mistakes = list_mistakes(task);
	int placed = 1;
	for (int i = 0; i < mistakes.named; i++) {
		const int index = find_catcher(task, samples, mistakes.item[i]);
		if (index == NONE || index < placed)
			continue;
		Sample *catcher = samples->item[index];
		memmove(&samples->item[placed + 1], &samples->item[placed],
			(size_t)(index - placed) * sizeof(Sample *));
		samples->item[placed] = catcher;
		placed++;
	}
	return placed;
}

static void load_samples(Study *study) {
	Cases cases = load_stored_cases(&study->task);
	sort_cases(&study->task, &cases);
	for (const Case *stored = cases.item; stored < cases.item + cases.count; stored++) {
		Sample *sample = sample_of(study, stored->text);
		sample->rung = stored->rung;
		add_to(&study->stored, sample);
	}
	study->catchers = order_by_catch(&study->task, &study->stored);
}

/* Returns how many runs are ready. Stored and generated cases never share a batch. */
static int ready_batch(const Study *study, const Hunt *hunt, Random *random, Run *runs, int room) {
	const Task *task = &study->task;
	const bool is_stored = hunt->tried < study->stored.count;
	long end = hunt->most;
	if (is_stored && study->stored.count < end)
		end = study->stored.count;
	int count = room;
	if (end - hunt->tried < room)
		count = (int)(end - hunt->tried);

	Text text = {0};
	for (int i = 0; i < count; i++) {
		text_clear(&text);
		if (is_stored)
			text_set(&text, study->stored.item[hunt->tried + i]->text);
		else
			task->game->generate(&task->variant, random, ANY_SIZE, &text);
		ready_run(task, text_of(&text), &runs[i]);
	}
	text_free(&text);
	return count;
}

/* Counts a run that has been run, and remembers it if it may be of use. */
static void take_result(Study *study, Hunt *hunt, const Run *run) {
	hunt->tried++;
	if (run->prints_more && !study->chatter)
		hunt->chatter_number = hunt->tried;
	note_chatter(study, run);
	if (run->verdict != AC)
		hunt->failure = record_run(study, run);
	else if (hunt->tried <= study->stored.count || hunt->tried <= MOST_EVIDENCE)
		record_run(study, run);
}

static void meet_on_stored_cases(Study *study) {
	Runs *cases = allocate(1, sizeof *cases);
	Run run = {0};
	for (int i = 0; i < study->stored.count; i++) {
		ready_run(&study->task, study->stored.item[i]->text, &run);
		offer_case(cases, &run);
	}
	free_run(&run);
	meet_solution(study->solution, &study->task, cases);
}

/* A failure in the meeting is a failure, even if the count ended before its case. */
static void take_meeting_failure(Study *study, Hunt *hunt) {
	const Runs *met = study->solution->met;
	for (int i = 0; i < met->count && !hunt->failure; i++) {
		if (study->solution->is_reported[i] || strict_verdict(&met->item[i]) == AC)
			continue;
		Run run = {0};
		copy_run(&run, &met->item[i]);
		run_solution(study->solution, FOR_A_VERDICT, &run, 1, (Stop){0});
		take_result(study, hunt, &run);
		free_run(&run);
	}
}

void find_a_failure(Study *study, Hunt *hunt) {
	const int room = RUNS_FOR_A_JOB * study->solution->limits.jobs;
	Run *runs = allocate(room, sizeof *runs);
	Random random = {hunt->seed};
	Stop stop = {.at_a_failure = true};
	load_samples(study);
	meet_on_stored_cases(study);
	while (!hunt->failure && hunt->tried < hunt->most) {
		if (hunt->tried < study->stored.count) {
			show_progress(said("%ld of %d stored cases", hunt->tried, study->stored.count));
		} else {
			if (stop.deadline == 0)
				stop.deadline = seconds_now() + hunt->budget;
			else if (seconds_now() >= stop.deadline)
				break;
			show_progress(said("%ld cases, %.0f of %g seconds", hunt->tried,
				hunt->budget - (stop.deadline - seconds_now()), hunt->budget));
		}
		const int ready = ready_batch(study, hunt, &random, runs, room);
		const int count = run_solution(study->solution, FOR_A_VERDICT, runs, ready, stop);
		for (int i = 0; i < count; i++)
			take_result(study, hunt, &runs[i]);
	}
	take_meeting_failure(study, hunt);
}

void look_for_two_answers(Study *study) {
	enum { BATCH = 4, MOST_HANGS = 4 };
	const Behaviour *behaviour = &study->solution->behaviour;
	const double deadline = seconds_now() + LOOKING_SECONDS;
	for (int first = 0; first < study->stored.count && !answers_vary(behaviour); first += BATCH) {
		const int hangs_left = MOST_HANGS - behaviour->with[HANGS] - behaviour->with[FLOODS];
		const bool is_late = first > 0 && seconds_now() > deadline;
		if (hangs_left <= 0 || is_late)
			return;
		Samples batch = {0};
		for (int i = 0; i < study->solution->met->count; i++) /* their answers differ */
			add_to(&batch, sample_of(study, text_of(&study->solution->met->item[i].input)));
		for (int i = first; i < first + BATCH && i < study->stored.count; i++)
			add_to(&batch, study->stored.item[i]);
		run_samples(study, &batch, (Stop){.hangs = hangs_left});
	}
}
