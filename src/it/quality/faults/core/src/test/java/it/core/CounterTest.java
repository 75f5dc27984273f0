package it.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CounterTest {
  @Test
  void startsAtZero() {
    assertEquals(0, new Counter().next());
  }
}
