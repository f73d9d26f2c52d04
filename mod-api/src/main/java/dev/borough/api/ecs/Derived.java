package dev.borough.api.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component that a system works out from others. It is neither saved nor hashed: after a load, of the city or of its
 * section, no entity has it until that system adds it again. Change filters do not start afresh after a load, so add it from a {@code LOAD} system too.
 * Simulation must not depend on it, and it cannot be enableable.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Derived {}
