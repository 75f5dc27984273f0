package io.github.propwise.model;

/**
 * Two methods of which the second undoes the first.
 *
 * @param module the module's folder, relative to the reactor's root
 * @param subject the binary name of the class under test, which may inherit the methods
 * @param forward the id of the method that encodes
 * @param backward the id of the method that decodes
 * @param reason why they are taken for a pair
 */
public record PairReport(String module, String subject, String forward, String backward, String reason) {}
