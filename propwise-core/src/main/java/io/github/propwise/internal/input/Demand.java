package io.github.propwise.internal.input;

import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.program.TypeInfo;
import java.util.List;

/**
 * What the methods that take a value ask of it.
 *
 * @param name the name for a generator made for it alone
 * @param hint the names of the class and of the first parameter that takes it
 * @param domain limits a number, or the size of anything else
 * @param position whether it points into something, and the method leaves it to the caller to point inside
 * @param literals constants of the code that it reaches
 * @param examples whole values that are known to be meaningful
 */
record Demand(
        String name,
        String hint,
        Input.Range range,
        Domain domain,
        boolean position,
        List<Object> literals,
        List<Object> examples) {
    static Demand any(Input.Range range) {
        return new Demand("", "", range, Domain.ALL, false, List.of(), List.of());
    }

    /** The demand on the elements of a collection. */
    Demand inside() {
        return new Demand(name + "Item", "", range, Domain.ALL, false, literals, List.of());
    }

    /** The same demand, made by a class that inherits the method. */
    Demand by(TypeInfo type) {
        return new Demand(name, type.name() + " " + hint, range, domain, position, literals, examples);
    }

    boolean isPlain() {
        return domain.equals(Domain.ALL) && literals.isEmpty() && examples.isEmpty();
    }
}
