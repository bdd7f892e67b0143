/* Names a solution's mistake. Each hypothesis is one listed mistake, or two, switched on in the
 * plain model. The solution is run on cases that test the leading one, on cases that tell it from
 * its rivals, and on cases chosen with no hypothesis in mind. A wrong name is worse than none. */
#include "hunt.h"
#include "task.h"

#include <stdlib.h>
#include <string.h>

enum {
	TELLING_RUNS = 24, /* on cases that the leader gets wrong */
	NEUTRAL_RUNS = 250,
	SOME_NEUTRAL_RUNS = 60, /* when the leader explains everything */
	FEW_NEUTRAL_RUNS = 2, /* when it also seldom shows, as a wrong turn limit does */
	LEAST_RUNS = 40, /* however slow the solution, until the last deadline */
	MOST_HUNT_EVIDENCE = 200,
	NO_SAMPLE = -1
};

static const double USUAL_SECONDS = 3, MOST_SECONDS = 20;

/* Stands for how a solution does on a case. Two do the same if their signatures are equal. */
typedef uint64_t Signature;

enum { UNKNOWN = 0, ANYTHING = 1 }; /* not yet worked out; a model cannot foresee it */

typedef struct {
	Text text;
	Signature right, yours; /* `yours` is UNKNOWN until it has been run */
	bool neutral;
} Sample;

typedef struct {
	const Mistake *first, *second; /* `second` may be NULL */
	Signature *foreseen; /* by sample */
} Hypothesis;

typedef struct {
	int hits, misses; /* wrong answers that it reproduces, and that it does not */
	int false_alarms; /* right answers that it expects to be wrong */
	int neutral_hits, neutral_misses;
} Score;

static struct {
	Sample *sample;
	int samples, room;
	int *seen, seen_count; /* the samples that have been run */
	Hypothesis *hypothesis;
	int singles, hypotheses;
	Random *random;
} study;

static Signature hash(const char *text) {
	Signature value = UINT64_C(0xCBF29CE484222325);
	for (; *text; text++)
		value = (value ^ (unsigned char)*text) * UINT64_C(0x100000001B3);
	return value | 2; /* neither UNKNOWN nor ANYTHING */
}

static Signature signature_of_answer(const char *answer) {
	static Text essence;
	essence_of(task.game->comparison, answer, &essence);
	return hash(text_of(&essence));
}

static Signature signature_of_trial(const Trial *trial) {
	if (trial->verdict == AC || trial->verdict == WA)
		return signature_of_answer(text_of(&trial->output));
	return hash(VERDICT_NAMES[trial->verdict]);
}

static Signature signature_of_model(const char *text, Mistakes mistakes) {
	static Text answer;
	const Outcome outcome = task.game->play(&task.rules, text, mistakes, &answer);
	if (outcome == ENDLESS)
		return hash(VERDICT_NAMES[TLE]);
	return outcome == ANSWERED ? signature_of_answer(text_of(&answer)) : ANYTHING;
}

bool exposes(const char *text, Mistakes mistakes) {
	const Signature mistaken = signature_of_model(text, mistakes);
	return mistaken != ANYTHING && mistaken != signature_of_model(text, 0);
}

static void *zeroed(int count, size_t size) {
	return memset(resize(NULL, (size_t)count * size), 0, (size_t)count * size);
}

/* Returns its index. A case is never a sample twice, or it would count twice. */
static int add_sample(const char *text) {
	if (!study.sample) {
		study.room = 2 * MOST_HUNT_EVIDENCE + NEUTRAL_RUNS + task.game->samples;
		study.sample = zeroed(study.room, sizeof *study.sample);
		study.seen = zeroed(study.room, sizeof *study.seen);
	}
	for (int i = 0; i < study.samples; i++)
		if (strcmp(text_of(&study.sample[i].text), text) == 0)
			return i;
	Sample *sample = &study.sample[study.samples];
	text_set(&sample->text, text);
	sample->right = signature_of_model(text, 0);
	return study.samples++;
}

static void record(int index, const Trial *trial, bool neutral) {
	if (study.sample[index].yours == UNKNOWN)
		study.seen[study.seen_count++] = index;
	study.sample[index].yours = signature_of_trial(trial);
	study.sample[index].neutral = neutral;
}

void note_evidence(const Trial *trial) {
	if (study.samples < MOST_HUNT_EVIDENCE || trial->verdict != AC)
		record(add_sample(text_of(&trial->input)), trial, false);
}

static Mistakes bits_of(const Hypothesis *hypothesis) {
	return hypothesis->first->bits | (hypothesis->second ? hypothesis->second->bits : 0);
}

/* With no hypothesis, the right answer. */
static Signature foresee(Hypothesis *hypothesis, int index) {
	if (!hypothesis)
		return study.sample[index].right;
	if (!hypothesis->foreseen)
		hypothesis->foreseen = zeroed(study.room, sizeof *hypothesis->foreseen);
	if (hypothesis->foreseen[index] == UNKNOWN)
		hypothesis->foreseen[index] =
			signature_of_model(text_of(&study.sample[index].text), bits_of(hypothesis));
	return hypothesis->foreseen[index];
}

static bool same_cause(const Mistake *a, const Mistake *b) {
	return a && b && strcmp(a->name, b->name) == 0;
}

static void list_hypotheses(void) {
	int listed = 0;
	while (task.game->mistakes[listed].bits)
		listed++;
	study.hypothesis = zeroed(listed * listed, sizeof *study.hypothesis);
	for (const Mistake *mistake = task.game->mistakes; mistake->bits; mistake++)
		if (can_be_made(mistake, &task.rules))
			study.hypothesis[study.singles++].first = mistake;

	study.hypotheses = study.singles;
	for (int i = 0; i < study.singles; i++) {
		for (int j = i + 1; j < study.singles; j++) {
			const Hypothesis pair = {study.hypothesis[i].first, study.hypothesis[j].first, NULL};
			if (!same_cause(pair.first, pair.second))
				study.hypothesis[study.hypotheses++] = pair;
		}
	}
}

static int errors_of(Score score) { return score.misses + score.false_alarms; }

/* Stops counting once there are more errors than `tolerated`. The oldest evidence comes first, so a
 * hypothesis that is ruled out costs nothing more. */
static Score score_of(Hypothesis *hypothesis, int tolerated) {
	Score score = {0};
	for (int i = 0; i < study.seen_count && errors_of(score) <= tolerated; i++) {
		const Sample *sample = &study.sample[study.seen[i]];
		const Signature foreseen = foresee(hypothesis, study.seen[i]);
		if (foreseen == ANYTHING)
			continue;
		const bool wrong = sample->yours != sample->right;
		const bool agrees = foreseen == sample->yours;
		score.hits += wrong && agrees;
		score.misses += wrong && !agrees;
		score.false_alarms += !wrong && !agrees;
		score.neutral_hits += sample->neutral && wrong && agrees;
		score.neutral_misses += sample->neutral && wrong && !agrees;
	}
	return score;
}

/* The hypothesis with the fewest errors among those that explain something, or NULL. Singles
 * come first, and so win a tie. Past a few errors none is worth following. */
static Hypothesis *find_leader(void) {
	Hypothesis *leader = NULL;
	int fewest = 4 + study.seen_count / 6;
	for (int i = 0; i < study.hypotheses && fewest > 0; i++) {
		const bool pair = i >= study.singles;
		const int tolerated = pair && fewest > 6 ? 5 : fewest - 1;
		const Score score = score_of(&study.hypothesis[i], tolerated);
		if (score.hits > 0 && errors_of(score) <= tolerated) {
			leader = &study.hypothesis[i];
			fewest = errors_of(score);
		}
	}
	return leader;
}

/* Cases are generated only as they are wanted. False if there are to be no more. */
static bool has_sample(int index) {
	static Text text;
	static int generated;
	for (; index >= study.samples && generated < task.game->samples; generated++) {
		const int level = generated % 2 ? ANY_SIZE : generated / 2 % (task.game->levels + 1) - 1;
		text_clear(&text);
		task.game->generate(&task.rules, study.random, level, &text);
		add_sample(text_of(&text));
	}
	return index < study.samples;
}

/* A sample not yet run on which two hypotheses differ. A long stretch without any ends the
 * search. */
static int find_telling(Hypothesis *a, Hypothesis *b) {
	for (int i = 0, last = 0; i - last < task.game->samples / 4 && has_sample(i); i++) {
		if (foresee(a, i) == foresee(b, i) || foresee(a, i) == ANYTHING ||
			foresee(b, i) == ANYTHING)
			continue;
		if (study.sample[i].yours == UNKNOWN)
			return i;
		last = i;
	}
	return NO_SAMPLE;
}

static bool shares_cause(const Hypothesis *a, const Hypothesis *b) {
	if (!a->second)
		return same_cause(a->first, b->first);
	return same_cause(a->first, b->first) && same_cause(a->second, b->second);
}

/* A sample that tells the leader from another cause that does as well. */
static int find_tiebreak(Hypothesis *leader) {
	const int errors = errors_of(score_of(leader, study.seen_count));
	const int rivals = leader->second ? study.hypotheses : study.singles;
	for (Hypothesis *rival = study.hypothesis; rival < study.hypothesis + rivals; rival++) {
		if (shares_cause(leader, rival))
			continue;
		const Score score = score_of(rival, errors);
		const int index =
			score.hits > 0 && errors_of(score) <= errors ? find_telling(leader, rival) : NO_SAMPLE;
		if (index != NO_SAMPLE)
			return index;
	}
	return NO_SAMPLE;
}

/* A fresh case, since the samples that are left are those that told nothing. */
static int find_neutral(void) {
	static Text text;
	for (int tries = 0; tries < 10; tries++) {
		text_clear(&text);
		task.game->generate(&task.rules, study.random, ANY_SIZE, &text);
		const int index = add_sample(text_of(&text));
		if (study.sample[index].yours == UNKNOWN)
			return index;
	}
	return NO_SAMPLE;
}

static int count_different_hits(Hypothesis *hypothesis) {
	Signature found[4];
	int count = 0;
	for (int i = 0; i < study.seen_count && count < COUNT(found); i++) {
		const Sample *sample = &study.sample[study.seen[i]];
		bool fresh =
			sample->yours != sample->right && sample->yours == foresee(hypothesis, study.seen[i]);
		for (int j = 0; j < count; j++)
			fresh &= found[j] != sample->yours;
		if (fresh)
			found[count++] = sample->yours;
	}
	return count;
}

/* True if it explains everything, and there are no more cases to test it on. */
static bool is_exact_and_exhausted(Hypothesis *leader) {
	return errors_of(score_of(leader, 0)) == 0 && find_telling(leader, NULL) == NO_SAMPLE;
}

/* It must reproduce nearly all the wrong answers. Several different ones rule out chance. Where
 * they are all alike, as -1 or LOSE, it must also foresee nearly always when they come. */
static bool is_convincing(Hypothesis *leader) {
	const Score score = score_of(leader, study.seen_count);
	if (6 * score.misses > score.hits ||
		(score.neutral_misses > 1 && 4 * score.neutral_misses > score.neutral_hits))
		return false;
	if (find_tiebreak(leader) != NO_SAMPLE)
		return false;
	if (count_different_hits(leader) >= 4 && score.hits >= 6 && score.false_alarms <= score.hits)
		return true;
	return (score.hits >= 12 && 8 * score.false_alarms <= score.hits) ||
		(score.hits >= 2 && is_exact_and_exhausted(leader));
}

static int neutral_runs_wanted(Hypothesis *leader) {
	if (!leader || errors_of(score_of(leader, 0)) > 0)
		return NEUTRAL_RUNS;
	return is_exact_and_exhausted(leader) ? FEW_NEUTRAL_RUNS : SOME_NEUTRAL_RUNS;
}

static int choose_sample(int runs, int neutrals, bool *neutral) {
	Hypothesis *leader = find_leader();
	int index = NO_SAMPLE;
	if (leader) {
		const Score score = score_of(leader, study.seen_count);
		index = find_tiebreak(leader);
		if (index == NO_SAMPLE && score.hits + errors_of(score) < TELLING_RUNS)
			index = find_telling(leader, NULL);
	}
	*neutral = neutrals < neutral_runs_wanted(leader) && (index == NO_SAMPLE || runs % 3 == 2);
	return *neutral ? find_neutral() : index;
}

static void gather_evidence(void) {
	static Trial trial;
	const double start = seconds_now();
	int neutrals = 0;
	hurry_solution(true);
	for (int runs = 0; seconds_now() - start < (runs < LEAST_RUNS ? MOST_SECONDS : USUAL_SECONDS);
		 runs++) {
		bool neutral = false;
		const int index = choose_sample(runs, neutrals, &neutral);
		if (index == NO_SAMPLE)
			break;
		try_case(text_of(&study.sample[index].text), &trial);
		record(index, &trial, neutral);
		neutrals += neutral;
	}
	hurry_solution(false);
}

/* Of a pair, the one without which more goes unexplained. */
static const Mistake *weightier(const Hypothesis *leader) {
	int hits[2] = {0, 0};
	for (Hypothesis *single = study.hypothesis; single < study.hypothesis + study.singles; single++)
		if (single->first == leader->first || single->first == leader->second)
			hits[single->first == leader->second] = score_of(single, study.seen_count).hits;
	return hits[1] > hits[0] ? leader->second : leader->first;
}

/* Makes the failure the smallest that the leader explains. */
static void pick_example(Hypothesis *leader, Trial *failure) {
	const char *best = NULL;
	for (int i = 0; i < study.seen_count; i++) {
		const Sample *sample = &study.sample[study.seen[i]];
		const char *text = text_of(&sample->text);
		if (sample->yours == sample->right || sample->yours != foresee(leader, study.seen[i]))
			continue;
		if (!best || task.game->size(&task.rules, text) < task.game->size(&task.rules, best))
			best = text;
	}
	if (best)
		replace_failure(failure, best);
}

Diagnosis diagnose(const List *stored, Random *random, Trial *failure) {
	study.random = random;
	for (int i = 0; i < stored->count && i < MOST_HUNT_EVIDENCE / 2; i++)
		add_sample(stored->item[i]);
	list_hypotheses();
	gather_evidence();

	Hypothesis *leader = find_leader();
	if (!leader || !is_convincing(leader))
		return (Diagnosis){NULL, 0};
	pick_example(leader, failure);
	return (Diagnosis){weightier(leader), bits_of(leader)};
}
