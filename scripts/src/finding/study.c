#include "study.h"

#include "../system/system.h"

void add_to(Samples *samples, Sample *sample) {
	for (int i = 0; i < samples->count; i++)
		if (samples->item[i] == sample)
			return;
	samples->item = grown(samples->item, samples->count, sizeof(Sample *));
	samples->item[samples->count] = sample;
	samples->count++;
}

Sample *sample_of(Study *study, const char *text) {
	for (int i = 0; i < study->all.count; i++)
		if (equals(study->all.item[i]->text, text))
			return study->all.item[i];
	Watch watch = {.patience = NO_HURRY};
	const Signature right = foresee(&study->task, text, &watch);
	if (right == ANYTHING)
		return NULL;
	Sample *sample = allocate(1, sizeof *sample);
	*sample = (Sample){.text = kept("%s", text),
		.situations = watch.situations,
		.moves = watch.moves,
		.right = right};
	sample->rules = rules_needed(&study->task, watch.situations);
	add_to(&study->all, sample);
	return sample;
}

Sample *make_sample(Study *study, const Sample *model, int level) {
	const Task *task = &study->task;
	Text text = {0};
	if (model)
		task->game->vary(&task->variant, &study->random, model->text, &text);
	else
		task->game->generate(&task->variant, &study->random, level, &text);
	Sample *sample = sample_of(study, text_of(&text));
	text_free(&text);
	return sample;
}

void note_chatter(Study *study, const Run *run) {
	if (run->prints_more && !study->chatter)
		study->chatter = new_copy(run);
}

Sample *record_run(Study *study, const Run *run) {
	Sample *sample = sample_of(study, text_of(&run->input));
	const bool is_first_run = sample->yours == NOT_RUN;
	const bool is_first_failure = !sample->failure && run->verdict != AC;
	if (!is_first_run && !is_first_failure)
		return sample;
	if (ends_normally(run))
		sample->yours = signature_of_answer(text_of(&run->answer));
	else if (run->verdict == RE && !never_ended(run))
		sample->yours = signature_of_crash();
	else
		sample->yours = signature_of_hang();
	if (run->verdict != AC)
		sample->failure = new_copy(run);
	note_chatter(study, run);
	add_to(&study->evidence, sample);
	return sample;
}

void run_samples(Study *study, const Samples *samples, Stop stop) {
	Run *runs = allocate(samples->count, sizeof *runs);
	int count = 0;
	for (int i = 0; i < samples->count; i++) {
		if (samples->item[i]->yours == NOT_RUN) {
			ready_run(&study->task, samples->item[i]->text, &runs[count]);
			count++;
		}
	}
	const int done = run_solution(study->solution, FOR_A_VERDICT, runs, count, stop);
	for (int i = 0; i < count; i++) {
		if (i < done)
			record_run(study, &runs[i]);
		free_run(&runs[i]);
	}
}

Sample *run_case(Study *study, const char *text) {
	Sample *sample = sample_of(study, text);
	run_samples(study, &(Samples){.count = 1, .item = &sample}, (Stop){0});
	return sample;
}

Samples failures_of(const Study *study) {
	Samples failures = {0};
	for (int i = 0; i < study->evidence.count; i++)
		if (study->evidence.item[i]->failure)
			add_to(&failures, study->evidence.item[i]);
	return failures;
}

Sample *smallest_of(const Study *study, const Samples *samples) {
	Sample *smallest = NULL;
	long least = 0;
	for (int i = 0; i < samples->count; i++) {
		const long size = size_of_case(&study->task, samples->item[i]->text);
		if (!smallest || size < least) {
			smallest = samples->item[i];
			least = size;
		}
	}
	return smallest;
}
