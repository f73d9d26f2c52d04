package dev.borough.api.save;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component's public method that takes a {@link Saved}, and brings one older value up to date. The object already
 * has the saved fields that it can take as they are. A component's version is that of its last migration, or else 1.
 *
 * <p>If a migration throws, the mod fails and all of its data stays as it was saved.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Migration {
    /** The version that it leads to, from 2 up. It runs for values of any lower version, after the migrations before it. */
    int to();

    /** Saved fields that are neither kept nor copied to a field of the same name. The migration can still read them. */
    String[] drops() default {};
}
