"""Runs CUDA and HIP programs on the CPU, with one fiber for each GPU thread."""

from translator.verify.executor.building import Build, build, environment, preprocess
from translator.verify.executor.reports import Diagnosis, Lacking, diagnoses

__all__ = ["Build", "Diagnosis", "Lacking", "build", "diagnoses", "environment", "preprocess"]
