/** What a name in a mod's code means: which class it is, and which of that class's supertypes declares a member. */
@NullMarked
package dev.borough.host.checker.scope;

import org.jspecify.annotations.NullMarked;
