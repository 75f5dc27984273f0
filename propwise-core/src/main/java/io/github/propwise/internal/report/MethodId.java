package io.github.propwise.internal.report;

import java.util.regex.Pattern;

/** A method id taken apart. Anything that is not an id, such as a bare class name, is all {@code owner}. */
record MethodId(String owner, String name, String parameters) {
    private static final Pattern QUALIFIER = Pattern.compile("[^,.$]*[.$]");

    static MethodId of(String id) {
        int hash = id.indexOf('#');
        if (hash < 0) {
            return new MethodId(id, "", "");
        }
        int open = id.indexOf('(', hash);
        return open < 0
                ? new MethodId(id.substring(0, hash), id.substring(hash + 1), "")
                : new MethodId(id.substring(0, hash), id.substring(hash + 1, open), id.substring(open));
    }

    /** {@code com.acme.Codec$Hex} as {@code Codec.Hex}. */
    static String simpleName(String binaryName) {
        return binaryName.substring(binaryName.lastIndexOf('.') + 1).replace('$', '.');
    }

    /** What the overloads of a method share. */
    String family() {
        return name.isEmpty() ? owner : owner + "#" + name;
    }

    /** The name as a call within its class spells it. */
    String member() {
        return name.equals("<init>") ? "new " + simpleName(owner) : name;
    }

    /** {@code Hex.encode}. */
    String title() {
        return name.equals("<init>") ? member() : simpleName(owner) + (name.isEmpty() ? "" : "." + name);
    }

    /** {@code Hex.encode(byte[], String)}. */
    String signature() {
        if (parameters.isEmpty()) {
            return title();
        }
        return title() + "("
                + QUALIFIER.matcher(parameters.substring(1)).replaceAll("").replace(",", ", ");
    }
}
