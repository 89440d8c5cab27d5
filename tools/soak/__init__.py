"""Many tables on real nodes under seeded faults, and the judge of what they were told."""
