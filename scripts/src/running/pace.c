#include "pace.h"

#include "../system/system.h"

/* A wait is one of these, and some multiple of the slowest run so far. */
static const double LEAST_SHORT_WAIT = 0.5;
static const double LEAST_FIRST_FLOOD_WAIT = 2;
static const double LEAST_LATER_FLOOD_WAIT = 0.1;

enum { SHORT_WAIT_FACTOR = 10 };

void add_to_pace(Pace *pace, const Trial *trial) {
	const Result *run = &trial->run;
	if (run->ending == FLOODED) {
		pace->has_flooded = true;
	} else if (ran_out_of_time(*run)) {
		pace->has_hung = true;
	} else {
		if (succeeded(*run))
			pace->has_ended_well = true;
		/* The least limit under which it would have ended. */
		if (run->seconds > pace->slowest)
			pace->slowest = run->seconds;
		if (run->clock / SLEEP_FACTOR > pace->slowest)
			pace->slowest = run->clock / SLEEP_FACTOR;
	}
}

double within_limit(double seconds, const Limits *limits) {
	return seconds < limits->seconds ? seconds : limits->seconds;
}

double short_wait(const Pace *pace, const Limits *limits) {
	return within_limit(LEAST_SHORT_WAIT + SHORT_WAIT_FACTOR * pace->slowest, limits);
}

double usual_wait(const Pace *pace, const Limits *limits) {
	if (pace->has_hung && limits->may_shorten)
		return short_wait(pace, limits);
	return limits->seconds;
}

double flood_wait(const Pace *pace, const Limits *limits) {
	if (pace->has_flooded)
		return LEAST_LATER_FLOOD_WAIT + SLEEP_FACTOR * pace->slowest;
	if (pace->has_ended_well)
		return SLEEP_FACTOR * limits->seconds;
	return LEAST_FIRST_FLOOD_WAIT + SLEEP_FACTOR * pace->slowest;
}
