-- AlterTable
ALTER TABLE "RoundCar" ADD COLUMN     "withdrawnGridSlot" INTEGER;
