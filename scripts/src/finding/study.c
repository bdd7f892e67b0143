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

void ready_trial(const Task *task, const char *text, Trial *trial) {
	trial->game = task->game;
	text_set(&trial->input, text);
	if (!solve(task, text, &trial->expected))
		die("a case came out illegal; this is a fault in the tools");
}

static Trial *copy_of(const Trial *trial) {
	Trial *copy = allocate(1, sizeof *copy);
	copy_trial(copy, trial);
	return copy;
}

void note_chatter(Study *study, const Trial *trial) {
	if (trial->prints_more && !study->chatter)
		study->chatter = copy_of(trial);
}

Sample *record_trial(Study *study, const Trial *trial) {
	Sample *sample = sample_of(study, text_of(&trial->input));
	const bool is_first_run = sample->yours == NOT_RUN;
	const bool is_first_failure = !sample->failure && trial->verdict != AC;
	if (!is_first_run && !is_first_failure)
		return sample;
	if (ends_normally(trial))
		sample->yours = signature_of_answer(text_of(&trial->answer));
	else if (trial->verdict == RE && !never_ended(trial))
		sample->yours = signature_of_crash();
	else
		sample->yours = signature_of_hang();
	if (trial->verdict != AC)
		sample->failure = copy_of(trial);
	note_chatter(study, trial);
	add_to(&study->evidence, sample);
	return sample;
}

void run_samples(Study *study, const Samples *samples, Stop stop) {
	Trial *trials = allocate(samples->count, sizeof *trials);
	int count = 0;
	for (int i = 0; i < samples->count; i++) {
		if (samples->item[i]->yours == NOT_RUN) {
			ready_trial(&study->task, samples->item[i]->text, &trials[count]);
			count++;
		}
	}
	const int done = try_solution(&study->solution, trials, count, stop);
	for (int i = 0; i < count; i++) {
		if (i < done)
			record_trial(study, &trials[i]);
		free_trial(&trials[i]);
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
