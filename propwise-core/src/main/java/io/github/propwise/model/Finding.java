package io.github.propwise.model;

/**
 * Something that the user should know or fix.
 *
 * @param module the module's folder, relative to the reactor's root
 * @param file the file, relative to the module; empty when the finding concerns no file
 * @param line the line, from 1; 0 when it concerns no line
 * @param severity whether it is an error
 * @param rule the kind of finding, such as {@code parse-error}
 * @param message what is wrong and what to do
 */
public record Finding(String module, String file, int line, Severity severity, String rule, String message) {

    /** How much a finding matters. */
    public enum Severity {
        /** Fails its stage. */
        ERROR,
        /** Fails nothing. */
        WARNING
    }
}
