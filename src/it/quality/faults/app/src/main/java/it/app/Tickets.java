package it.app;

public class Tickets {
  public String issue() {
    String prefix = null;
    return prefix.trim();
  }
}
