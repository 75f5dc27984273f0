package it.app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TicketsTest {

	@Test
	void areNumbered() {
		assertEquals("T1", new Tickets().issue());
	}

}
