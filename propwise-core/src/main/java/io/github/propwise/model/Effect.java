package io.github.propwise.model;

import java.util.List;

/**
 * One reason why a method is impure.
 *
 * @param kind what the effect is
 * @param detail what is touched, such as {@code writes field count}
 * @param chain the ids of the methods called on the way to it, outermost first; empty for the method's own effect.
 *     A long chain keeps its first calls and its last one, and {@code detail} says how many are left out
 */
public record Effect(Kind kind, String detail, List<String> chain) {

    /** Copies the list. */
    public Effect {
        chain = List.copyOf(chain);
    }

    /** The kinds of effect. */
    public enum Kind {
        /** Changes the object that it is called on. */
        MUTATES_RECEIVER,
        /** Changes an argument. */
        MUTATES_ARGUMENT,
        /** Writes static state, or reads static state that changes. */
        STATIC_STATE,
        /** Uses files, the console or other processes. */
        IO,
        /** Logs. */
        LOGGING,
        /** Uses a database. */
        DATABASE,
        /** Uses the network. */
        NETWORK,
        /** Starts, stops or waits for threads. */
        THREADS,
        /** Reads the clock. */
        CLOCK,
        /** Draws random numbers. */
        RANDOMNESS,
        /** Reads or changes system properties, variables or the JVM itself. */
        ENVIRONMENT,
        /** Matches {@code assumeImpure}. */
        ASSUMED
    }
}
