/** Objects as they are to be drawn. The picture and the browser both show these, so they agree on every size and colour. */
@NullMarked
package dev.borough.view.figure;

import org.jspecify.annotations.NullMarked;
