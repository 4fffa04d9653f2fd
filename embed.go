// Package benares holds the files that are built into the command, so that it
// works outside a checkout.
package benares

import "embed"

// Paper holds the folder content/.
//
//go:embed content
var Paper embed.FS

// Theme holds the folder templates/.
//
//go:embed templates
var Theme embed.FS
