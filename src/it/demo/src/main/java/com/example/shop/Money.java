package com.example.shop;

/** An amount in cents. Refunds and discounts are negative. */
public record Money(int cents) implements Comparable<Money> {
    public static final Money ZERO = new Money(0);

    /** Reads an amount as {@link #format} writes it, such as {@code 12.50} or {@code -3.99}. */
    public static Money parse(String text) {
        int dot = text.indexOf('.');
        if (dot < 1 || dot != text.length() - 3) {
            throw new IllegalArgumentException("Not an amount: " + text);
        }
        int euros = Integer.parseInt(text.substring(0, dot));
        int cents = Integer.parseInt(text.substring(dot + 1));
        return new Money(euros < 0 ? euros * 100 - cents : euros * 100 + cents);
    }

    /** Writes the amount with two decimals. */
    public String format() {
        long size = Math.abs((long) cents);
        return (cents < 0 ? "-" : "") + size / 100 + (size % 100 < 10 ? ".0" : ".") + size % 100;
    }

    /**
     * Adds two amounts.
     *
     * @throws ArithmeticException if the sum is too large
     */
    public Money plus(Money other) {
        return new Money(Math.addExact(cents, other.cents));
    }

    @Override
    public int compareTo(Money other) {
        return Integer.compare(cents, other.cents);
    }
}
