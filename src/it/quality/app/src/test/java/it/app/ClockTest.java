package it.app;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class ClockTest {

	@Test
	void isPastTheEpoch() {
		assertTrue(System.currentTimeMillis() > 0);
	}

}
