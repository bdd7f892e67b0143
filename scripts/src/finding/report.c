/* Puts a diagnosis into words. It decides nothing. */
#include "finding.h"

enum { SCREEN_ROWS = 23 }; /* the shell's prompt takes the last */
enum { ANSWER_LINES = 3, PICTURE_WIDTH = 36 };
enum { LONGEST_SHOWN = 24, LONGEST_CODE = 70 };
enum { MOST_NAMED_RUNGS = 2 }; /* of a broken rule */

/* == The example == */

static const char *describe_case(const Task *task, const char *input) {
	if (task->game->describe)
		return task->game->describe(input);
	if (count_lines(input) == 1)
		return kept("'%s'", first_line(input));
	return said("%d lines long", count_lines(input));
}

static void add_heading(Text *report, const Diagnosis *diagnosis) {
	const char *problem = name_problem(diagnosis->task->problem);
	const char *size = describe_case(diagnosis->task, text_of(&diagnosis->example->input));
	const Verdict verdict = diagnosis->example->verdict;
	const long number = diagnosis->number;
	const bool is_only_status =
		!diagnosis->may_be_in_moves && symptom_of(diagnosis->example) == EXITS_BADLY;
	if (verdict == MLE)
		add_sentence(report,
			said("too much memory (MLE) on case %ld; the smallest found is %s (%s)", number, size,
				problem));
	else if (verdict == TLE)
		add_sentence(
			report, said("hang on case %ld; the smallest found is %s (%s)", number, size, problem));
	else if (diagnosis->example->result.ending == FLOODED)
		add_sentence(report, said("endless output on case %ld (%s)", number, problem));
	else if (verdict == RE && !is_only_status)
		add_sentence(report,
			said("crash on case %ld; the smallest found is %s (%s)", number, size, problem));
	else if (verdict == RE)
		add_sentence(report, said("bad exit status on case %ld (%s)", number, problem));
	else
		add_sentence(report,
			said("wrong answer on case %ld; the smallest found is %s (%s)", number, size, problem));
}

/* A short output stands on one line. */
static const char *in_brief(const Text *output) {
	if (output->length == 0)
		return translated("nothing");
	Text lines = {0};
	add_last_lines(&lines, "", text_of(output) + strspn(text_of(output), "\n"), ANSWER_LINES);
	const char *without_last_end = kept("%.*s", (int)lines.length - 1, text_of(&lines));
	text_free(&lines);
	return replaced(without_last_end, "\n", " / ");
}

/* Of two pictures, only the first lines that differ. */
static void add_pictures(Text *report, const Run *run) {
	const char *ours = text_of(&run->expected);
	const char *yours = text_of(&run->output);
	if (run->prints_more)
		yours = text_of(&run->answer);
	const char *heading = translated("expected:");
	text_add(report, "     %s%*s%s\n", heading, PICTURE_WIDTH - width_of(heading, strlen(heading)),
		"", translated("yours:"));
	int shown = 0;
	for (int line = 1; (*ours || *yours) && shown < ANSWER_LINES; line++) {
		if (!start_with_same_line(ours, yours)) {
			text_add(report, " %2d  %-*s", line, PICTURE_WIDTH, first_line(ours));
			text_add(report, "%s\n", shortened(first_line(yours), PICTURE_WIDTH - 1));
			shown++;
		}
		ours = next_line(ours);
		yours = next_line(yours);
	}
}

static void add_answers(Text *report, const Run *run, bool is_strict) {
	if (run->verdict == WA && count_lines(text_of(&run->expected)) > ANSWER_LINES) {
		add_pictures(report, run);
		return;
	}
	const char *ending = "";
	if (!ends_normally(run))
		ending = kept(" (%s)", describe_ending(run, is_strict));
	const char *expected = in_brief(&run->expected);
	if (run->names)
		expected = with_own_names(run->names, answers_of(run), expected, false);
	add_sentence(report, said("expected: %s", expected));
	add_sentence(report, said("yours:    %s%s", in_brief(&run->output), ending));
	const char *reading = describe_reading(run);
	if (reading)
		add_sentence(report, reading);
}

/* == Values and lines == */

static const char *describe_wrong_value(const WrongValue *value) {
	if (value->same_list)
		return said(
			"first wrong value: %s and %s are one and the same list, so a change to one changes "
			"both",
			value->name, value->same_list);
	const char *move = said("before the first move");
	if (value->moves > 0)
		move = said("after turn %d, piece %d", value->turn, value->piece);
	if (value->line == 0 && value->other_line > 0)
		return said(
			"first wrong value: %s: %s is %s, and should be %s; no line changed it in that move, "
			"though line %d changed others like it",
			move, value->name, value->yours, value->right, value->other_line);
	if (value->line == 0)
		return said(
			"first wrong value: %s: %s is %s, and should be %s; no line changed it in that move",
			move, value->name, value->yours, value->right);
	return said("first wrong value: %s: %s is %s, and should be %s", move, value->name,
		value->yours, value->right);
}

static const char *advise_on_ending(Agreement ending) {
	if (ending == PLAYS_ON)
		return said(
			"you play on after the game is over; look at how you see the end, and whether you "
			"leave both loops");
	if (ending == STOPS_EARLY)
		return said(
			"you stop before the game is over; look at how you see the end, and at your limit on "
			"turns");
	return said(
		"you stop at the right move; look at how you count the turns, and at what you print");
}

static void add_values(Text *report, const Diagnosis *diagnosis) {
	if (diagnosis->wrong_value.game)
		add_sentence(report, describe_wrong_value(&diagnosis->wrong_value));
	if (diagnosis->right_variables)
		add_sentence(report,
			said("right values: every move that we followed was right in %s; %s",
				diagnosis->right_variables, advise_on_ending(diagnosis->ending)));
}

static const char *quote_code(const Program *program, const SourceLine *line) {
	Text source = {0};
	if (line->path)
		load_source(line->path, &source);
	else
		text_copy(&source, &program->source);
	const char *start = skip_lines(text_kept(&source), line->number - 1);
	start += strspn(start, " \t");
	return shortened(kept("%.*s", (int)strcspn(start, "\r\n"), start), LONGEST_CODE);
}

static void add_source_lines(Text *report, const Diagnosis *diagnosis, const Program *program) {
	for (int i = 0; i < diagnosis->lines.count; i++) {
		const SourceLine *line = &diagnosis->lines.item[i];
		const char *what = line->what;
		if (!what && diagnosis->wrong_value.same_list)
			what = said("this puts one list in many places");
		else if (!what && diagnosis->wrong_value.line == 0)
			what = said("unlike a plain move, that one came this way");
		else if (!what)
			what = said("this wrote it last");
		add_sentence(report,
			said("look at: %s:%d: %s: %s", name_file_of(program, line), line->number,
				shortened(what, LONGEST_FAULT), quote_code(program, line)));
	}
}

/* == Rules and causes == */

/* A rule's name is English in every language, since its parts and files go by it. */
static const char *name_rule(const Rule *rule) {
	if (speaks_korean())
		return kept("%s(%s)", rule->name, translated(rule->name));
	return rule->name;
}

static const char *list_rules(const Task *task, RuleSet rules) {
	List names = {0};
	for (int rule = 0; rule < MOST_RULES; rule++)
		if (rules & RULE(rule))
			list_add(&names, name_rule(&task->game->ladder->rules[rule]));
	return list_joined(&names, ", ");
}

static void add_broken_rules(Text *report, const Diagnosis *diagnosis) {
	for (int index = 0; index < MOST_RULES; index++) {
		if (!(diagnosis->rules.broken & RULE(index)))
			continue;
		const Score *score = &diagnosis->rules.score[index];
		const Rule *rule = &diagnosis->task->game->ladder->rules[index];
		const char *says = translated(rule->says);
		if (score->wrong_rungs.count == 0 || score->wrong_rungs.count > MOST_NAMED_RUNGS)
			add_sentence(report,
				said("breaks: %s: %s (wrong in %d of %d games)", name_rule(rule), says,
					score->wrong, score->games));
		else
			add_sentence(report,
				said("breaks: %s: %s (wrong in %d of %d games: %s)", name_rule(rule), says,
					score->wrong, score->games, list_joined(&score->wrong_rungs, ", ")));
	}
}

static void add_other_rules(Text *report, const Diagnosis *diagnosis) {
	if (diagnosis->rules.holding)
		add_sentence(
			report, said("holds: %s", list_rules(diagnosis->task, diagnosis->rules.holding)));
	if (diagnosis->rules.untried)
		add_sentence(
			report, said("untried: %s", list_rules(diagnosis->task, diagnosis->rules.untried)));
}

static const char *describe_mistake(const Task *task, const Mistake *mistake) {
	if (mistake->house_rule)
		return said("%s (you play as under %s)", cause_of(task, mistake), mistake->house_rule);
	return cause_of(task, mistake);
}

static void add_causes(Text *report, const Diagnosis *diagnosis) {
	const Theory *cause = &diagnosis->cause;
	for (int i = 0; i < cause->count; i++)
		add_sentence(
			report, said("likely cause: %s", describe_mistake(diagnosis->task, cause->mistake[i])));
	const char *rules = shell_word(list_joined(&diagnosis->house_rules, " "));
	if (diagnosis->house_rules.count > 0 && cause->count == 1)
		add_sentence(report, said("that is a house rule; to play by it, give --rules %s", rules));
	else if (diagnosis->house_rules.count > 0)
		add_sentence(
			report, said("those are house rules; to play by them, give --rules %s", rules));
	if (cause->count == 1 && cause->mistake[0]->if_alone)
		add_sentence(report, translated(cause->mistake[0]->if_alone));
}

static void add_guesses(Text *report, const Diagnosis *diagnosis) {
	const NearFit *possible = &diagnosis->possible_cause;
	if (possible->mistake)
		add_sentence(report,
			said("possible cause: %s (this gives %d of your %d wrong answers)",
				describe_mistake(diagnosis->task, possible->mistake), possible->hits,
				possible->wrong_answers));
	const int high = diagnosis->totals.too_high;
	const int low = diagnosis->totals.too_low;
	const int cases = diagnosis->totals.cases;
	if (high > 0 && low > 0)
		add_sentence(report,
			said("your total is too high in %d of %d cases, and too low in %d", high, cases, low));
	else if (high > 0)
		add_sentence(report,
			said("your total is too high in %d of %d cases, and never too low", high, cases));
	else if (low > 0)
		add_sentence(report,
			said("your total is too low in %d of %d cases, and never too high", low, cases));
	if (diagnosis->names_suspects)
		add_sentence(report, translated(diagnosis->task->game->suspects));
	if (diagnosis->shared_rungs.count > 0)
		add_sentence(report,
			said("the fault needs a rarer situation than the rules' own games; every failing game "
				 "meets: %s",
				list_joined(&diagnosis->shared_rungs, ", ")));
	if (diagnosis->ran_out_of_time)
		add_sentence(
			report, said("the time to look for the cause ran out, so some checks were not made"));
}

/* == Faults outside the rules == */

static const char *describe_symptom(const Obstacle *obstacle, bool is_strict) {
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
		[RUNS_OUT_OF_MEMORY] = MESSAGE("it runs out of memory"),
		[CANNOT_BE_READ] = MESSAGE("we cannot tell the four counts from what it prints"),
		[HAS_OWN_NAMES] = MESSAGE("it does not name the stations as we do")};
	const Symptom symptom = obstacle->symptom;
	if (obstacle->output_is_constant && (symptom == PRINTS_MORE || symptom == PRINTS_NO_ANSWER))
		return translated(
			"it prints the same whatever the input, so the trouble is probably with input or "
			"output");
	if (symptom == HANGS && is_strict)
		return translated("it hangs, or is too slow for the time limit");
	return translated(WORDS[symptom]);
}

const char *describe_obstacle(const Obstacle *obstacle, bool is_strict) {
	const char *seen = describe_symptom(obstacle, is_strict);
	if (obstacle->never_reads && obstacle->output_is_constant)
		seen = kept("%s; %s", said("it never reads its input"), seen);
	else if (obstacle->never_reads)
		seen = said("it never reads its input");
	return said("cannot test: %s (in %d of %d cases)", seen, obstacle->count, obstacle->runs);
}

const char *point_to_adapters(void) {
	return said(
		"cases come on standard input; for a yut game or an ownership function, copy an adapter "
		"from %s",
		made_safe(project_path("scripts/adapters")));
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

const char *describe_two_answers(TwoAnswers answers, bool is_strict) {
	return said(
		"the solution gave two answers to one case: %s, and then %s; look for a value that is "
		"never set, or for what depends on time or chance",
		describe_result(answers.first, is_strict), describe_result(answers.second, is_strict));
}

const char *describe_other_problem(const Problem *problem) {
	return said("this looks like a solution of another problem; give --problem %s", problem->id);
}

static void add_obstacles(Text *report, const Diagnosis *diagnosis, bool is_strict) {
	if (diagnosis->obstacle.count > 0)
		add_sentence(report, describe_obstacle(&diagnosis->obstacle, is_strict));
	else if (diagnosis->kind == EXTRA_OUTPUT)
		add_sentence(report,
			said("you print more than the answer; is there debugging output left? The answer at "
				 "the end was right in all %ld cases",
				diagnosis->tried));
	if (diagnosis->other_problem)
		add_sentence(report, describe_other_problem(diagnosis->other_problem));
	if (diagnosis->two_answers.first)
		add_sentence(report, describe_two_answers(diagnosis->two_answers, is_strict));
}

static void add_hints(Text *report, const Diagnosis *diagnosis) {
	if (diagnosis->prints_more)
		add_sentence(report,
			said("you print more than the answer; is there debugging output left? We went by "
				 "the end of your output"));
	if (diagnosis->obstacle.never_reads)
		add_sentence(report, point_to_adapters());
	if (diagnosis->has_unread_counts)
		add_sentence(report, said("print all four counts at the end, as in: A=1 B=1 C=0 D=0"));
	if (diagnosis->has_only_bad_status)
		add_sentence(report,
			said("your answer is right, but a judge also needs exit status 0; look at how the "
				 "program ends"));
}

/* == While the user waits == */

static const double LONG_RUN_SECONDS = 3;
/* A report takes a few hundred runs. It is late after two seconds, and sure to be with such runs.
 */
static const double LATE_SECONDS = 2;
static const double SURELY_LATE_RUN = 0.2;

void warn_of_long_runs(const Limits *limits) {
	Text line = {0};
	add_sentence(&line,
		said("a case has been running for %g seconds; it may run for %g", LONG_RUN_SECONDS,
			limits->seconds));
	tell_if_a_run_takes(LONG_RUN_SECONDS, text_kept(&line));
}

void announce_failure(const Solution *solution, const Run *run, long number) {
	const Pace *pace = &solution->pace;
	Text lines = {0};
	add_sentence(
		&lines, said("case %ld fails; looking for a smaller one, and for the cause", number));
	add_answers(&lines, run, solution->limits.is_strict);
	const bool is_surely_late = pace->has_hung || pace->slowest > SURELY_LATE_RUN;
	tell_after(is_surely_late ? 0 : LATE_SECONDS, text_kept(&lines));
}

/* == Whole reports == */

static const double NOTABLY_SLOW = 1;

static const char *word_finding(
	const Diagnosis *diagnosis, const Solution *solution, const char *notes) {
	Text report = {0};
	add_heading(&report, diagnosis);
	add_answers(&report, diagnosis->example, solution->limits.is_strict);
	add_values(&report, diagnosis);
	add_source_lines(&report, diagnosis, &solution->program);
	add_broken_rules(&report, diagnosis);
	add_causes(&report, diagnosis);
	add_obstacles(&report, diagnosis, solution->limits.is_strict);
	add_guesses(&report, diagnosis);
	add_hints(&report, diagnosis);
	add_other_rules(&report, diagnosis);
	text_add(&report, "%s", notes);
	return text_kept(&report);
}

/* What was said earlier is on the same screen. If room is short, only the first line to look at is
 * kept. */
static void add_failure(
	Text *report, const Diagnosis *diagnosis, const Solution *solution, const char *notes) {
	const int rows = SCREEN_ROWS - close_news();
	Diagnosis shown = *diagnosis;
	const char *finding = word_finding(&shown, solution, notes);
	while (count_rows(finding) > rows && shown.lines.count > 1) {
		shown.lines.count--;
		finding = word_finding(&shown, solution, notes);
	}
	text_add(report, "%s", finding);
	add_details(report, &shown, solution->program.language, rows - count_rows(finding));
}

static void add_clearance(
	Text *report, const Diagnosis *diagnosis, const Program *program, uint64_t seed) {
	const long tried = diagnosis->tried;
	const long stored = tried < diagnosis->stored ? tried : diagnosis->stored;
	add_sentence(report,
		said("no mistake found in %ld cases (%s, seed %llu): %ld stored and %ld random "
			 "cases",
			tried, name_problem(diagnosis->task->problem), (unsigned long long)seed, stored,
			tried - stored));
	if (tried < diagnosis->stored)
		add_sentence(report,
			said("but --count cut the stored cases short: %ld of %d were not tried",
				diagnosis->stored - tried, diagnosis->stored));
	if (diagnosis->lines.count > 0)
		add_sentence(report,
			said(
				"the answers are right, but a build with checks finds undefined behaviour, which a "
				"judge may not let pass"));
	add_source_lines(report, diagnosis, program);
	add_other_rules(report, diagnosis);
}

void print_report(const Diagnosis *diagnosis, const Solution *solution, uint64_t seed) {
	if (solution->pace.slowest > NOTABLY_SLOW && !solution->limits.is_strict)
		note(
			"the solution is slow: one case took %.1f seconds; give --time-limit to make that a "
			"failure",
			solution->pace.slowest);
	Text report = {0};
	if (diagnosis->example) {
		Text notes = {0};
		take_notes(&notes);
		add_failure(&report, diagnosis, solution, text_kept(&notes));
	} else {
		add_clearance(&report, diagnosis, &solution->program, seed);
		take_notes(&report);
	}
	show_progress("");
	/* The case comes first, so that the report stays in view. */
	if (diagnosis->example)
		print_text(text_of(&diagnosis->example->input), stdout);
	fflush(stdout);
	print_text(text_kept(&report), stderr);
}
