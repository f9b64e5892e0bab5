/** A small neural network that names the moves a professional would consider. */
@NullMarked
package dev.plyboard.go.network;

import org.jspecify.annotations.NullMarked;
