/* It starts from the plain way, with the files that the solution opens. If that is not perfect, it
 * tries others, and takes one that is proved better. */
#include "meeting.h"

#include "../base/base.h"
#include "../system/system.h"
#include "data-files.h"
#include "machine.h"
#include "proof.h"

enum { MOST_FILES_VARIED = 6, MOST_FILES_NAMED = 8 };

typedef struct {
	Venue venue;
	const Attempt *best;
	bool is_unsteady; /* a failure did not repeat, so no other way can be shown to be better */
} Meeting;

static bool have_same_answer(const Trial *a, const Trial *b) {
	return equals(text_of(&a->expected), text_of(&b->expected));
}

void offer_case(Trials *cases, const Trial *trial) {
	Trial *first = &cases->item[0];
	Trial *other_answer = &cases->item[1];
	Trial *longest = &cases->item[2];
	for (int i = 0; i < cases->count; i++)
		if (are_same_case(&cases->item[i], trial))
			return;
	const bool lacks_other_answer = cases->count >= 2 && have_same_answer(first, other_answer);
	if (lacks_other_answer && !have_same_answer(first, trial)) {
		copy_trial(other_answer, trial);
	} else if (cases->count < MEETING_CASES) {
		copy_trial(&cases->item[cases->count], trial);
		cases->count++;
	} else if (trial->input.length > longest->input.length) {
		copy_trial(longest, trial);
	}
}

/* == Other ways == */

/* Tries a way, which becomes the best if it is proved better. */
static void consider(Meeting *meeting, const Way *way) {
	if (meeting->is_unsteady || is_perfect(&meeting->venue, meeting->best))
		return;
	const Attempt *other = try_way(&meeting->venue, way, meeting->best);
	if (!is_proved_better(&meeting->venue, other, meeting->best))
		return;
	if (fails_again(&meeting->venue, meeting->best))
		meeting->best = other;
	else
		meeting->is_unsteady = true;
}

/* True if it prints two different right answers. It may fail after that, as one does that waits for
 * Enter at its end. */
static bool prints_two_right_answers(const Attempt *attempt) {
	const Trials *trials = &attempt->trials;
	if (has_two_right_answers(&attempt->behaviour))
		return true;
	if (trials->count < 2 || have_same_answer(&trials->item[0], &trials->item[1]))
		return false;
	return starts_rightly(&trials->item[0]) && starts_rightly(&trials->item[1]);
}

static void consider_counts(Meeting *meeting, Way way) {
	if (way.count != NO_COUNT || prints_two_right_answers(meeting->best))
		return;
	/* Lines come first. A solution that counts them also runs with a count of 1, but reads too
	 * little. */
	way.count = COUNT_OF_LINES;
	if (meeting->venue.task->game->may_count_lines)
		consider(meeting, &way);
	way.count = COUNT_OF_CASES;
	consider(meeting, &way);
}

static void consider_own_modules(Meeting *meeting) {
	const Attempt *best = meeting->best;
	const bool may_help = meeting->venue.has_hidden_module || blames_machine(best);
	if (!may_help || meeting->venue.jobs->program->for_own_modules.count == 0)
		return;
	Way way = best->way;
	way.uses_own_modules = true;
	consider(meeting, &way);
	consider_counts(meeting, way);
}

/* Tries each other way to supply one file. */
static void consider_supplies(Meeting *meeting, int index) {
	const DataFile file = meeting->best->way.files[index];
	const Way before = meeting->best->way;
	for (Supply supply = LEFT_OUT; supply <= GETS_CASE; supply++) {
		const bool is_possible = supply != AS_IT_IS || file.original;
		if (supply == file.supply || !is_possible)
			continue;
		Way way = copy_way(&before);
		way.files[index].supply = supply;
		consider(meeting, &way);
		if (supply != LEFT_OUT)
			consider_counts(meeting, way);
	}
}

/* Any file may be where the solution looks for its case, or may be data that it needs. The last
 * that it opened comes first, since that is where a failed run stopped. */
static void consider_files(Meeting *meeting) {
	const Language *language = meeting->venue.jobs->program->language;
	if (!language)
		return;
	const bool is_watched = language->is_watched;
	const int count = meeting->best->way.file_count;
	int varied = 0;
	for (int step = 0; step < count && varied < MOST_FILES_VARIED; step++) {
		const int index = is_watched ? count - 1 - step : step;
		const DataFile *file = &meeting->best->way.files[index];
		/* In C, C++ and Java the names come from string constants. If there is no such file, the
		 * constant is probably not a name. */
		const bool is_real = is_watched || file->original || file->is_written;
		if (!is_real && answers_vary(&meeting->best->behaviour))
			continue;
		consider_supplies(meeting, index);
		varied++;
	}
}

/* == What the way needs == */

/* With no name, it leaves out every file that gets the case. */
static Way without_case_file(const Way *way, const char *name) {
	Way bare = copy_way(way);
	for (int i = 0; i < bare.file_count; i++) {
		DataFile *file = &bare.files[i];
		const bool is_meant = !name || equals(file->name, name);
		if (is_meant && file->supply == GETS_CASE)
			file->supply = LEFT_OUT;
	}
	return bare;
}

/* Runs one case in that way. True if it does not end as it did in the best way. */
static bool changes_case(Meeting *meeting, Way way, int index) {
	Trial *trial = copy_of_case(&meeting->venue, index);
	try_once(&meeting->venue, &way, meeting->best, trial);
	return !end_alike(trial, &meeting->best->trials.item[index]);
}

/* Some solutions read a file only if it is there. A judge gives none, so the code that it would run
 * is the code to test, even if that is wrong where the other is right. */
static void consider_standard_input(Meeting *meeting) {
	const Way bare = without_case_file(&meeting->best->way, NULL);
	if (!takes_a_file_away(&meeting->best->way, &bare))
		return;
	const Attempt *other = try_way(&meeting->venue, &bare, meeting->best);
	if (other->was_cut_short || !answers_vary(&other->behaviour))
		return;
	Trial *again = copy_of_case(&meeting->venue, 0); /* a value that was never read may vary too */
	try_once(&meeting->venue, &other->way, other, again);
	if (end_alike(again, &other->trials.item[0]))
		meeting->best = other;
}

/* The file that the solution reads its case from. NULL if it does as well with none, as on a judge.
 */
static const char *find_case_file(Meeting *meeting) {
	const Attempt *best = meeting->best;
	List names = {0};
	for (int i = 0; i < best->way.file_count; i++)
		if (best->way.files[i].supply == GETS_CASE)
			list_add(&names, best->way.files[i].name);
	if (names.count == 0)
		return NULL;
	for (int index = 0; index < best->trials.count; index++) {
		if (!changes_case(meeting, without_case_file(&best->way, NULL), index))
			continue;
		if (names.count == 1)
			return names.item[0];
		for (int i = 0; i < names.count && i < MOST_FILES_NAMED; i++)
			if (changes_case(meeting, without_case_file(&best->way, names.item[i]), index))
				return names.item[i];
		return names.item[0];
	}
	return NULL;
}

/* A solution that does the same with no input at all reads it from somewhere else. */
static void check_for_outside_file(Meeting *meeting) {
	const Attempt *best = meeting->best;
	if (!meeting->venue.outside || answers_vary(&best->behaviour) ||
		is_perfect(&meeting->venue, best))
		return;
	Trial *silent = copy_of_case(&meeting->venue, 0);
	Way way = without_case_file(&best->way, NULL);
	way.count = NO_COUNT;
	text_clear(&silent->input);
	try_once(&meeting->venue, &way, best, silent);
	const bool prints_nothing = best->behaviour.with[PRINTS_NOTHING] == best->behaviour.runs;
	if (prints_nothing || end_alike(silent, &best->trials.item[0]))
		die("the solution opens '%s', which is outside the scratch folder; use standard input and "
			"output, or a relative name",
			meeting->venue.outside);
}

static void note_files(const char *case_file, const char *answer_file) {
	if (case_file && answer_file)
		note(
			"the solution reads '%s' and writes its answer to '%s'; a judge gives no such file, "
			"and uses standard input and output",
			case_file, answer_file);
	else if (case_file)
		note(
			"the solution reads '%s', so the case was put there; a judge gives no such file, and "
			"uses standard input and output",
			case_file);
	else if (answer_file)
		note(
			"the solution writes its answer to '%s'; a judge gives no such file, and reads only "
			"standard output",
			answer_file);
}

static void note_form(const Way *way) {
	if (way->count != NO_COUNT && way->is_numbered)
		note(
			"the solution wants a count first, and prints a case number before its answer; this "
			"problem's judge gives no count, and takes only the answer");
	else if (way->count != NO_COUNT)
		note(
			"the solution wants a count first, so it was given one; this problem's judge gives "
			"none");
	else if (way->is_numbered)
		note(
			"the solution prints a case number, such as #1, before its answer; this problem's "
			"judge takes only the answer");
}

const Attempt *hold_meeting(
	Jobs *jobs, const Task *task, const Limits *limits, const Trials *cases) {
	const Program *program = jobs->program;
	Meeting meeting = {.venue = {.jobs = jobs,
						   .task = task,
						   .limits = limits,
						   .cases = cases,
						   .outside = program->absolute}};
	Way first = {0};
	add_named_files(&first, program, task->variant.header);
	meeting.best = try_way(&meeting.venue, &first, NULL);
	consider_own_modules(&meeting);
	consider_counts(&meeting, meeting.best->way);
	consider_files(&meeting);
	consider_standard_input(&meeting);

	const Attempt *best = meeting.best;
	for (int i = 0; i < best->trials.count; i++)
		if (best->trials.item[i].verdict != AC)
			check_machine(&best->trials.item[i]);
	check_for_outside_file(&meeting);
	note_files(find_case_file(&meeting), best->way.answer_file);
	note_form(&best->way);
	if (best->way.uses_quicker && best->trials.item[0].verdict != TLE)
		note("a case took more than %g s, so the solution is run with %s", SLOW_SECONDS,
			stem_of(base_of(program->quicker.item[0])));
	return best;
}
