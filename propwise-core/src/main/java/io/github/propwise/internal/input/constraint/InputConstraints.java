package io.github.propwise.internal.input.constraint;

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
 * @param patterned whether an annotation holds it to a regular expression
 * @param literals constants of the code that it reaches
 * @param examples whole values that are known to be meaningful
 */
public record InputConstraints(
        String name,
        String hint,
        Input.Range range,
        Domain domain,
        boolean position,
        boolean patterned,
        List<Object> literals,
        List<Object> examples) {
    public static InputConstraints any(Input.Range range) {
        return new InputConstraints("", "", range, Domain.ALL, false, false, List.of(), List.of());
    }

    /** The constraints on the elements of a collection. */
    public InputConstraints inside() {
        return new InputConstraints(name + "Item", "", range, Domain.ALL, false, false, literals, List.of());
    }

    /** The same constraints, of a class that inherits the method. */
    public InputConstraints by(TypeInfo type) {
        return new InputConstraints(
                name, type.name() + " " + hint, range, domain, position, patterned, literals, examples);
    }

    public boolean isPlain() {
        return domain.equals(Domain.ALL) && literals.isEmpty() && examples.isEmpty();
    }
}
