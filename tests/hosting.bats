#!/usr/bin/env bats
# stress runs many cases of a Java solution in one process.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# with_main STATEMENTS: runs stress on a solution of 2490, whose `answer()` gives the right output.
with_main() {
	needs javac
	store_only 2490 rule-{do,gae,geol,mo,yut}-any-1 one-to-three-zeros throws-are-apart
	mkdir -p bin
	printf '%s\n' '#!/bin/sh' "echo >>'$PWD/starts'" "exec '$(command -v java)' \"\$@\"" >bin/java
	chmod +x bin/java
	cat >Main.java <<-END
		public class Main {
			static String all = "";
			static String answer() throws Exception {
				int sticks = 0;
				for (int next; (next = System.in.read()) >= 0;) {
					if (next == '1') sticks++;
					if (next != '\n') continue;
					all = all.concat("DCBAE".substring(sticks, sticks + 1)).concat("\\n");
					sticks = 0;
				}
				return all;
			}
			public static void main(String[] words) throws Exception { $1 }
		}
	END
	PATH=$PWD/bin:$PATH stress --problem 2490 --count 8 -- Main.java
}

@test "static state, a thread and System.exit do not reach the next case, and Java seldom starts" {
	with_main 'new Thread(() -> {
		try { Thread.sleep(2); System.out.print(answer());
			if (all.equals("E\nE\nE\n")) System.gc(); // which only a process of its own has
			System.exit(0); }
		catch (Exception never) {} finally { System.out.println("too late"); } }).start();'
	exits 0
	[ "$(wc -l <starts)" -lt 8 ]
}

@test "a failure that only the shared process has is no finding" {
	with_main 'java.util.Locale before = java.util.Locale.getDefault();
		java.util.Locale.setDefault(java.util.Locale.KOREA);
		System.out.print(before.equals(java.util.Locale.KOREA) ? "A A A" : answer());'
	exits 0
	[ "$(wc -l <starts)" -gt 8 ] # the host was tried, and then given up
}

@test "a bad exit status in a late case is found in the shared process too" {
	with_main 'System.out.print(answer()); System.exit(all.equals("E\nE\nE\n") ? 3 : 0);'
	exits 1
	holds err "exit status 3"
}

@test "what a shutdown hook prints counts" {
	with_main 'System.out.print(answer());
		Runtime.getRuntime().addShutdownHook(new Thread() {
			public void run() { System.out.print(all.equals("E\nE\nE\n") ? "A" : ""); } });'
	exits 1
}

@test "what a solution leaves in the buffer of System.out is lost in the shared process too" {
	with_main 'if (!answer().equals("E\nE\nE\n")) System.out.print(all);
		else for (byte letter : "E E E".getBytes()) System.out.write(letter);'
	exits 1
}
