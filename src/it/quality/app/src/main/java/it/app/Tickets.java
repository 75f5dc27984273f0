package it.app;

import it.core.Counter;

public class Tickets {

	private final Counter counter = new Counter();

	public String issue() {
		return "T" + this.counter.next();
	}

}
