package it.core;

public final class Ids {
  private int unused;

  // TODO: negative ids
  public static String encode(int id) {
    if (id < 0) return Integer.toHexString(-id);
    return Integer.toHexString(id);  
  }

  /** The inverse of {@link #encode}. */
  public static int decode(String text) {
    return Integer.parseUnsignedInt(text, 16);
  }
}
